<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>threadqa</name>
  <description>Threads, messages, zones, questions, answers and summaries. Flat, so that each type can be an INCEpTION layer.</description>
  <version>1</version>
  <types>
    <typeDescription>
      <name>org.threadqa.type.MessageThread</name>
      <description>One thread. It spans the whole document.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>threadId</name>
          <description>The id of the thread.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>subject</name>
          <description>The subject of its first message.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>reviewed</name>
          <description>Whether a person has reviewed its labels. Training reads only reviewed threads.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>status</name>
          <description>One of waiting (its starter wants a reply and has no answer), answered and none (it wants nothing).</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.threadqa.type.Message</name>
      <description>One message, from its header line to the end of its text.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>messageId</name>
          <description>The Message-ID, with its angle brackets.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>parentId</name>
          <description>The id of the earlier message of this thread that it replies to, if any.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>senderAddress</name>
          <description>The sender's address, in lower case.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>senderName</name>
          <description>The sender's display name, if any.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>recipients</name>
          <description>The To and Cc recipients, each as "Name &lt;address&gt;" or as a bare address.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>date</name>
          <description>The time of sending as an ISO 8601 instant, if known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>subject</name>
          <description>The subject.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>automatic</name>
          <description>Whether a program sent it, as with an absence notice or a bounce.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>accepted</name>
          <description>Whether a forum marks it as the accepted answer.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>sources</name>
          <description>The files that it and its copies were read from.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>aliases</name>
          <description>The other ids that its copies carry.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>quotedIn</name>
          <description>For a message that was recovered from a quote, the id of a message that quotes it.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>kind</name>
          <description>For the message that starts a thread, one of asks (its writer wants a reply), bulk and other.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.threadqa.type.Zone</name>
      <description>Lines of a message that play one part.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>kind</name>
          <description>One of header, title, greeting, body, quote, attribution, forward, code, closing, signature and footer.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>quotedMessageId</name>
          <description>For a quote, the id of the message quoted, if the thread holds it.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.threadqa.type.Question</name>
      <description>A sentence that asks for information, an opinion, a decision or a confirmation.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>form</name>
          <description>One of interrogative, imperative and declarative.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>answerType</name>
          <description>One of yes/no, essay, what, when, where, who, number and choice.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>addressee</name>
          <description>The person asked by name, if any.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>score</name>
          <description>The detector's confidence, from 0 to 1.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>openChance</name>
          <description>The chance that the thread does not answer it, from 0 to 1.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>borderline</name>
          <description>Whether careful readers would disagree that it asks. Scoring ignores such a question.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>followUp</name>
          <description>Whether it is asked back of the thread's starter.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>origin</name>
          <description>The rule or model that made this annotation. Empty when a person made it.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.threadqa.type.Answer</name>
      <description>A sentence that answers at least one question.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.threadqa.type.AnswerPassage</name>
      <description>An answer with the sentences around it that a reader needs. Where several cover an answer, it has the one that starts last.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.threadqa.type.AnswerLink</name>
      <description>Ties a question to one of its answers. It spans the answer.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>Governor</name>
          <description>The Question.</description>
          <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>Dependent</name>
          <description>The Answer.</description>
          <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>score</name>
          <description>The linker's confidence, from 0 to 1.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>rank</name>
          <description>Its place among the question's answers. The best has rank 1.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>reasons</name>
          <description>The evidence that decided the link, strongest first.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>origin</name>
          <description>The rule or model that made this annotation. Empty when a person made it.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.threadqa.type.Summary</name>
      <description>What a message asks, as one short question. It spans the message.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>text</name>
          <description>The short question.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>score</name>
          <description>The summariser's confidence, from 0 to 1.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>origin</name>
          <description>The rule or model that made this annotation. Empty when a person made it.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
