// The thread view: messages with their questions and answers marked, and quotes folded.
"use strict";

const FOLDED = { quote: "Quoted text", attribution: "Quoted text", forward: "Forwarded message", signature: "Signature", footer: "Footer" };
const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });

const chunks = new Map();
const arrivals = new Map();
let wanted = null;

// Called by data/texts-N.js.
function receiveTexts(chunk, texts) {
  arrivals.get(chunk)(texts);
}

function loadChunk(chunk) {
  if (!chunks.has(chunk)) {
    chunks.set(chunk, new Promise((resolve, reject) => {
      const src = `data/texts-${chunk}.js`;
      arrivals.set(chunk, resolve);
      document.head.append(element("script", { src, onerror: () => reject(new Error(`The report's file ${src} is missing.`)) }));
    }));
  }
  return chunks.get(chunk);
}

function showInstead(view) {
  wanted = null;
  byId("thread").replaceChildren(view);
}

async function showThread(thread, threadsPerChunk, question) {
  const request = (wanted = {});
  const pane = byId("thread");
  const content = await loadChunk(Math.floor(thread.number / threadsPerChunk)).then(
    (texts) => threadView(thread, texts[thread.number % threadsPerChunk]),
    (error) => element("p", { className: "help", role: "alert" }, error.message));
  if (wanted === request) {
    pane.replaceChildren(element("a", { className: "back", href: "#" }, "← All questions"), content);
    pane.scrollTop = 0;
    goTo(byId(`question-${question}`) ?? pane);
  }
}

function goTo(target) {
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
  target.focus({ preventScroll: true });
  const box = target.getBoundingClientRect();
  if (box.top < byId("thread").getBoundingClientRect().top || box.bottom > innerHeight * 0.75) {
    target.scrollIntoView({ block: target === byId("thread") ? "start" : "center" });
  }
}

function threadView(thread, { text, status, messages, questions }) {
  const senders = new Map(messages.map((message) => [message.id, shortName(message.from)]));
  const marks = marksOf(questions);
  const notes = new Map(messages.map((message) => [message.id, []]));
  questions.forEach((question, number) => notes.get(question.message).push(noteView(question, number, senders)));
  const open = questions.filter((question) => question.answers.length === 0).length;
  return element("div", {},
    element("h2", {}, subjectOf(thread)),
    element("p", { className: "meta" }, dotted(counted(messages.length, "message"), counted(questions.length, "question"), open && `${open} open`, status === "waiting" && "its starter is waiting")),
    messages.map((message) => messageView(message, text, marks, notes.get(message.id))));
}

// The spans to mark, in the order of the text. One sentence can ask and answer, or answer twice.
function marksOf(questions) {
  const marks = new Map();
  const at = ({ begin, end }) => marks.get(begin) ?? marks.set(begin, { begin, end, asks: [], answers: [] }).get(begin);
  questions.forEach((question, number) => {
    at(question).asks.push({ number, open: question.answers.length === 0 });
    question.answers.forEach((answer, rank) => at(answer).answers.push({ number, rank }));
  });
  return [...marks.values()].sort((a, b) => b.begin - a.begin);
}

function messageView(message, text, marks, notes) {
  return element("article", {},
    element("header", {},
      element("b", { title: message.from }, shortName(message.from)),
      message.recovered && element("span", { className: "meta recovered" }, "Recovered from a quote"),
      message.date && element("time", { dateTime: message.date }, timeOf(message.date))),
    message.summary && element("p", { className: "summary" }, element("b", {}, "In short "), message.summary),
    blocksOf(message.zones).map((block) => blockView(block, text, marks)),
    notes.length > 0 && element("ul", { className: "notes" }, notes));
}

function timeOf(instant) {
  const date = new Date(instant);
  return Number.isNaN(date.getTime()) ? instant : `${TIME.format(date)} UTC`;
}

// Neighbouring zones that fold under the same label make one block.
function blocksOf(zones) {
  const blocks = [];
  for (const [begin, end, kind] of zones.filter((zone) => zone[2] !== "header")) {
    const last = blocks.at(-1);
    if (FOLDED[kind] && FOLDED[last?.kind] === FOLDED[kind]) {
      last.end = end;
    } else {
      blocks.push({ begin, end, kind });
    }
  }
  return blocks;
}

// Lets hard-wrapped prose flow to the pane's width. Offsets stay as they are.
const unwrapped = (prose) => prose.replace(/(?<=^.{55,80})\n(?=[\p{L}("']|\d+[^\d.)])/gmu, " ");

function blockView({ begin, end, kind }, text, marks) {
  const view = element("div", { className: `zone ${kind}`, dir: "auto" });
  const written = text.slice(begin, end);
  const shown = kind === "body" ? unwrapped(written) : written;
  const piece = (from, to) => shown.slice(from - begin, to - begin);
  let offset = begin;
  while (marks.length > 0 && marks.at(-1).begin < end) {
    const mark = marks.pop();
    const start = Math.max(offset, mark.begin);
    view.append(piece(offset, start), markView(mark, piece(start, mark.end)));
    offset = Math.max(start, mark.end);
  }
  view.append(piece(offset, end));
  if (!FOLDED[kind]) {
    return view;
  }
  const lines = written.split("\n").length;
  return element("details", {}, element("summary", {}, dotted(FOLDED[kind], counted(lines, "line"))), view);
}

function jump(label, id, properties) {
  return element("button", { type: "button", onclick: () => goTo(byId(id)), ...properties }, label);
}

function markView({ asks, answers }, sentence) {
  const status = asks.length === 0 ? "answer" : asks[0].open ? "question open" : "question";
  return element("mark", { className: status },
    asks.map(({ number, open }) =>
      jump(`Q${number + 1}`, open ? `note-${number}` : `answer-${number}-0`, { id: `question-${number}`, className: "tag", title: open ? "Open question" : "Go to its answer" })),
    answers.map(({ number, rank }) =>
      jump(`A${number + 1}`, `question-${number}`, { id: `answer-${number}-${rank}`, className: "tag", title: "Go to its question" })),
    sentence);
}

// The passage, with the sentence that answers set off from what surrounds it.
function passageOf({ passage, passageBegin, begin, end }) {
  const shown = unwrapped(passage);
  const [from, to] = [begin - passageBegin, end - passageBegin];
  return element("span", { className: "passage" }, shown.slice(0, from), element("span", { className: "core" }, shown.slice(from, to)), shown.slice(to));
}

function noteView(question, number, senders) {
  const score = (value) => `score ${value.toFixed(2)}`;
  const facts = dotted(question.followUp && "follow-up", question.form, question.answerType && `expects ${question.answerType}`, question.addressee && `to ${question.addressee}`, score(question.score));
  return element("li", { id: `note-${number}`, tabIndex: -1 },
    element("p", { className: "meta" }, element("b", {}, `Q${number + 1}`), badge(question.answers.length === 0), facts),
    question.answers.map((answer, rank) => [
      jump([element("b", {}, `${senders.get(answer.message)}: `), passageOf(answer)], `answer-${number}-${rank}`, { className: "lead", title: "Go to this answer" }),
      element("p", { className: "why" }, dotted(`Link ${score(answer.score)}`, answer.reasons.join(", "))),
    ]).flat());
}
