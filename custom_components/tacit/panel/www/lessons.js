import { badge, button, download, empty, field, h, iconButton, sentence } from "./dom.js";
import { pagedList } from "./list.js";

const MOST_BYTES = 3_000_000; // Home Assistant closes a websocket that is sent 4 MiB

/** Say that the lessons have changed, and offer to take that back. */
export const announce = (app, text) => app.toast(text, () => app.call("lessons/undo"));

/** Lessons and routines, by goal. */
export function lessonsView(app) {
  const { t } = app;
  const undo = button(t("undo"), () => app.attempt(() => app.call("lessons/undo")));
  const file = h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: importFile });

  function draw({ lessons, is_learning, can_undo }) {
    undo.disabled = !can_undo;
    const groups = new Map();
    for (const lesson of lessons) groups.set(lesson.group, [...(groups.get(lesson.group) ?? []), lesson]);
    return [
      !is_learning && h("p.notice", {}, t("learning_off")),
      groups.size ? [...groups.values()].map(card) : empty("school-outline", t("no_lessons")),
    ];
  }

  function card(lessons) {
    const [first] = lessons;
    const whose = first.person === null ? t("household") : first.person || t("former_user");
    const all = iconButton("delete-sweep-outline", t("forget_goal"), first.goal, () => forget(first, true));
    const heading = h("div.row", {}, h("div.text", {}, h("h2", {}, first.goal), h("small", {}, whose)), first.group_size > 1 && all);
    return h("section.card", {}, heading, h("ul", {}, lessons.map(row)));
  }

  const row = (lesson) =>
    h(
      "li.row",
      {},
      h("div.text", {}, h("span", {}, lesson.step), h("small", {}, app.time(lesson.time), lesson.is_hint && badge(t("hint")))),
      lesson.can_change && iconButton("pencil-outline", t("change"), lesson.step, () => change(lesson)),
      iconButton("delete-outline", t("forget"), lesson.step, () => forget(lesson, false)),
    );

  const forget = (lesson, whole_goal) =>
    app.attempt(async () => {
      const { forgotten } = await app.call("lessons/forget", { lesson: lesson.id, whole_goal });
      announce(app, t("forgotten", { count: app.number(forgotten) }));
    });

  function change(lesson) {
    const commands = sentence();
    const content = [h("p", {}, `${lesson.goal}: ${lesson.step}`), field(t("instead"), commands, t("commands_help"))];
    app.form(t("change"), content, async () => {
      await app.call("lessons/change", { lesson: lesson.id, commands: commands.value });
      announce(app, t("saved"));
    });
  }

  function teach() {
    const [words, commands] = [sentence(), sentence()];
    const content = [field(t("when_i_say"), words), field(t("should_do"), commands, t("commands_help"))];
    app.form(t("new_routine"), content, async () => {
      await app.call("lessons/teach", { words: words.value, commands: commands.value });
      announce(app, t("saved"));
    });
  }

  const exportFile = () =>
    app.attempt(async () => {
      download("tacit_lessons.json", JSON.stringify(await app.call("lessons/export"), null, 1), "application/json");
    });

  function importFile() {
    const [chosen] = file.files;
    file.value = ""; // so that the same file can be chosen again
    app.attempt(async () => {
      const { imported } = await app.call("lessons/import", { export: await read(chosen) });
      announce(app, t("imported", { count: app.number(imported) }));
    });
  }

  async function read(chosen) {
    if (chosen.size > MOST_BYTES) throw new Error(t("too_large"));
    const text = await chosen.text();
    try {
      return JSON.parse(text);
    } catch {
      throw new Error(t("not_json"));
    }
  }

  const tools = [
    button(t("new_routine"), teach, "filled"),
    undo,
    button(t("export"), exportFile),
    app.isAdmin && [button(t("import"), () => file.click()), file],
  ];
  return pagedList(app, { command: "lessons/list", draw, tools });
}
