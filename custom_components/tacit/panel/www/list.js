import { fill, h, iconButton } from "./dom.js";

const TYPING_MS = 200;

/** Return a view of a list that the server searches and cuts into pages. */
export function pagedList(app, { command, draw, tools = [], filters = () => ({}) }) {
  let page = 0;
  let latest = 0;
  let typing;
  const body = h("div.stack");
  const search = h("input.search", {
    type: "search",
    maxLength: 1000,
    placeholder: app.t("search"),
    "aria-label": app.t("search"),
    oninput: () => {
      clearTimeout(typing);
      typing = setTimeout(() => turnTo(0), TYPING_MS);
    },
  });

  async function turnTo(wanted) {
    page = wanted;
    await refresh();
    search.scrollIntoView({ block: "nearest" });
  }

  async function refresh() {
    const own = ++latest;
    body.ariaBusy = "true";
    try {
      const found = await app.call(command, { search: search.value, page, ...filters() });
      if (own !== latest) return;
      page = found.page;
      const none = search.value && !found.total && h("p.card.empty", {}, app.t("no_match"));
      fill(body, none || draw(found), found.pages > 1 && pager(found));
    } catch (error) {
      if (own === latest) fill(body, h("p.problem", { role: "alert" }, app.reason(error)));
    }
    if (own === latest) body.ariaBusy = "false";
  }

  function pager({ pages, total }) {
    const arrow = (name, key, to) =>
      Object.assign(iconButton(name, app.t(key), "", () => turnTo(to)), { disabled: to < 0 || to >= pages });
    const place = app.t("place", { page: page + 1, pages, total: app.number(total) });
    return h("div.pager", {}, arrow("chevron-left", "previous", page - 1), place, arrow("chevron-right", "next", page + 1));
  }

  return { element: h("div.stack", {}, h("div.tools", {}, search, tools), body), refresh };
}
