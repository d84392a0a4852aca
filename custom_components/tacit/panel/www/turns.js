import { badge, button, download, empty, field, fill, h, icon, sentence } from "./dom.js";
import { announce } from "./lessons.js";

const TONES = { done: "good", asked: "warn", failed: "bad", missed: "bad" };

/** Recent turns: what was heard, done and missed. */
export function turnsView(app) {
  const { t } = app;
  const element = h("div.stack");

  async function refresh() {
    try {
      const { turns, most } = await app.call("turns/list");
      const clear = button(t("clear"), () => app.attempt(() => app.call("turns/clear")));
      fill(
        element,
        h("div.tools", {}, h("p.intro.text", {}, t("turns_intro", { count: most })), turns.length > 0 && clear),
        turns.length ? h("ul.card", {}, turns.map(row)) : empty("history", t("no_turns")),
      );
    } catch (error) {
      fill(element, h("p.problem", { role: "alert" }, app.reason(error)));
    }
  }

  function row(turn) {
    const step = (name) => (words) => h("small.outcome", {}, icon(name), words);
    return h(
      "li.row.turn",
      {},
      h(
        "div.text",
        {},
        h("span", {}, h("strong", {}, turn.heard), badge(t(`result_${turn.result}`), TONES[turn.result])),
        h("span", {}, turn.reply),
        turn.done.map(step("check")),
        turn.failed.map(step("alert-circle-outline")),
        h("small", {}, [app.time(turn.time), turn.person, turn.area].filter(Boolean).join(" · ")),
      ),
      turn.stands_alone &&
        h("div", {}, button(t("teach"), () => teach(turn)), app.isAdmin && button(t("save_case"), () => save(turn))),
    );
  }

  function teach(turn) {
    const commands = sentence();
    const content = [h("p", {}, t("teach_intro", { words: turn.heard })), field(t("should_do"), commands, t("commands_help"))];
    app.form(t("teach"), content, async () => {
      await app.call("lessons/teach", { turn: turn.id, commands: commands.value });
      announce(app, t("saved"));
    });
  }

  function save(turn) {
    const commands = sentence({ required: false });
    const content = [h("p", {}, t("case_intro")), field(t("should_do"), commands, t("case_help"))];
    app.form(t("save_case"), content, async () => {
      const { yaml } = await app.call("turns/case", { turn: turn.id, commands: commands.value });
      download("tacit_case.yaml", yaml, "application/yaml");
    });
  }

  return { element, refresh };
}
