import { badge, button, field, fill, h, select, sentence } from "./dom.js";

const GOALS = ["light", "climate", "media_player", "cover"]; // each has an example
const HEADROOM = 1.25; // of the scale, past the highest score or threshold

/** Try it: a sentence and a room give the plan, and nothing is done. */
export function trialView(app) {
  const { t } = app;
  const text = sentence();
  const room = select([["", t("any_room")], ...app.areas]);
  const examples = h("div.chips");
  const result = h("div", { "aria-live": "polite" });
  let latest = 0;

  async function onsubmit(event) {
    event.preventDefault();
    const own = ++latest;
    result.ariaBusy = "true";
    const shown = await app.call("try", { text: text.value, area_id: room.value }).then(plan, problem);
    if (own !== latest) return;
    result.ariaBusy = "false";
    fill(result, shown);
  }

  const problem = (error) => h("p.problem", { role: "alert" }, app.reason(error));

  function plan({ reply, reasons, actions, options, scheduled, thresholds }) {
    const figures = [...actions, ...options].map((step) => step.score);
    const top = HEADROOM * Math.max(1, thresholds?.upper, ...figures);
    const row = (key, tone) => (step) =>
      h(
        "li.step",
        {},
        h("span.capital", {}, step.description),
        badge(t(key), tone),
        thresholds && step.score !== undefined && meter(step, thresholds, top, tone),
      );
    const steps = [
      actions.map(row("would_act", "good")),
      options.map(row("would_ask", "warn")),
      scheduled.map(row("would_wait", "neutral")),
    ].flat();
    return h(
      "section.card.padded",
      {},
      h("p.reply", {}, reply),
      h("small", {}, t("nothing_done")),
      steps.length > 0 && [h("h3", {}, t("steps")), h("ul", {}, steps)],
      thresholds && figures.length > 0 && legend(thresholds),
      reasons.length > 0 && [h("h3", {}, t("reasons")), h("p", {}, reasons.join(" "))],
    );
  }

  // A score of null is infinite: the step was chosen, not weighed.
  function meter({ score, description }, { lower, upper }, top, tone) {
    const share = (value) => `${100 * Math.min(1, Math.max(0, (value ?? top) / top))}%`;
    const figure = score === null ? "∞" : app.number(score, 2);
    const bar = h(
      "div.meter",
      { role: "meter", "aria-label": description, "aria-valuenow": score ?? top, "aria-valuemax": top },
      h(`div.level.${tone}`, { style: `width: ${share(score)}` }),
      h("div.mark.lower", { style: `left: ${share(lower ?? 0)}` }),
      h("div.mark", { style: `left: ${share(upper)}` }),
    );
    return [bar, h("span.figure", {}, figure)];
  }

  function legend({ lower, upper }) {
    const item = (mark, key, score) => h("small", {}, h(mark), t(key, { score: app.number(score, 2) }));
    return h(
      "div.legend",
      {},
      item("span.mark.lower", "asks_from", lower ?? -Infinity),
      item("span.mark", "acts_above", upper ?? Infinity),
    );
  }

  async function refresh() {
    try {
      const { commands, domains } = await app.call("examples");
      const goals = GOALS.filter((domain) => domains.includes(domain)).map((domain) => t(`goal_${domain}`));
      const chip = (words) => button(words, () => ((text.value = words), form.requestSubmit()), "chip");
      const capital = (words) => words[0].toUpperCase() + words.slice(1);
      fill(examples, [...goals, ...commands.map(capital)].map(chip));
    } catch (error) {
      fill(examples, problem(error));
    }
  }

  const form = h(
    "form.card.padded",
    { onsubmit },
    h("p.intro", {}, t("try_intro")),
    h("div.ask", {}, field(t("sentence"), text), field(t("said_in"), room), h("button.filled", {}, t("try"))),
    examples,
  );
  return { element: h("div.stack", {}, form, result), refresh };
}
