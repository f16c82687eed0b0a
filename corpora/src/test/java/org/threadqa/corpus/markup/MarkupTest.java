package org.threadqa.corpus.markup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.cas.ZoneKind;
import org.threadqa.corpus.message.Body;

class MarkupTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '^',
      quoteCharacter = '~',
      textBlock =
          """
      <p>Open?</p><blockquote>Shut &amp; locked</blockquote> ^ Open?¶¶> Shut & locked
      Is the <b>lido</b> open?<br>Thanks                     ^ Is the lido open?¶Thanks
      It&#x27;s shut.<p>Try Monday.                          ^ It's shut.¶¶Try Monday.
      &gt; Open?¶¶Yes &amp; free.                            ^ > Open?¶¶Yes & free.
      <!-- Which¶version? -->¶It stops. `<!-- x -->`         ^ It stops. `<!-- x -->`
      [QUOTE="ana, post: 1"][quote]A?[/quote]B.[/QUOTE]C.    ^ > > A?¶¶> B.¶¶C.
      [quote="ana":1a2b]A?[/quote:1a2b][b:1a2b]C[/b:1a2b].   ^ > A?¶¶C.
      See [url=https://example.org]this[/url][img]a.png[/img]. ^ See this.
      {quote}A?{quote}¶{color:red}B.{color}                  ^ > A?¶¶¶B.
      bq. A?¶¶B.                                             ^ > A?¶¶B.
      """)
  void convertsMarkup(String post, String text) {
    assertThat(Markup.render(post.replace('¶', '\n')).text()).isEqualTo(text.replace('¶', '\n'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Is <br> allowed?", "Why is `<b>x</b>` not bold?", "Is List<String> in <b>x</b> wrong?",
        "My page:\n<div>x</div>\nWhy is it blank?", "Is a[i] < b[i] & c?",
            "[quote]I never close it. Why?",
        "What does <!-- start?", "```\n<!-- Keep me -->\n```", "Use {code} here?"
      })
  void leavesTextThatSpeaksOfMarkup(String post) {
    assertThat(Markup.render(post)).isEqualTo(Body.of(post));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Try [code]a[b]x[/b] <y>?[/code]",
        "Try {code:java}a[b]x[/b] <y>?{code}",
        "Try {noformat}a[b]x[/b] <y>?{noformat}"
      })
  void marksCode(String post) {
    Body body = Markup.render(post);

    assertThat(body.regions())
        .extracting(Body.Region::kind, r -> body.text().substring(r.begin(), r.end()))
        .containsExactly(tuple(ZoneKind.CODE, "a[b]x[/b] <y>?"));
  }

  @Test
  void rendersSlacksLinks() {
    assertThat(
            Slack.render("&gt; Where?\n<@U1> see <https://example.org|the map> in <#C1|help>")
                .text())
        .isEqualTo("> Where?\n@U1 see the map (https://example.org) in #help");
  }
}
