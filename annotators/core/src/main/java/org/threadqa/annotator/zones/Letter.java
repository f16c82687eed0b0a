package org.threadqa.annotator.zones;

import org.threadqa.annotator.view.Correspondent;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.quoting.Subject;

/**
 * What zoning needs to know of a message beside its lines.
 *
 * @param parent the place of its parent in the thread, or -1
 * @param isRecovered whether it is known only from a quote, and so perhaps only in part
 */
record Letter(
    Correspondent sender, int parent, boolean isReply, boolean isForward, boolean isRecovered) {
  static Letter of(MessageView message) {
    Subject.Kind kind = Subject.parse(message.subject()).kind();
    MessageView parent = message.parent();
    return new Letter(
        message.sender(),
        parent == null ? -1 : parent.index(),
        message.index() > 0 || kind != Subject.Kind.ORIGINAL,
        kind == Subject.Kind.FORWARD,
        message.annotation().getQuotedIn() != null);
  }
}
