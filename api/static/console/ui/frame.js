// The masthead and the column that every page has, except a match's table.

import { player } from "../api/player.js";
import { DeskLink } from "../desk/link.js";
import { t } from "../language.js";
import { link, route } from "../route.js";
import { usePageTitle } from "../title.js";
import { html } from "../view.js";
import { Icon } from "./icons.js";
import { Switches } from "./settings.js";

export function Frame({ title = null, children }) {
  usePageTitle(title);
  const me = player.get();
  const tab = (page, content) => html`<a href=${link(page)} aria-current=${route.get().page === page ? "page" : null}>${content}</a>`;
  return html`<header class="masthead">
      <a class="brand" href=${link()}><img src="/static/console/icon.svg" alt="" /> Ludolog</a>
      <nav aria-label=${t("Pages")}>
        ${tab("", t("Lobby"))} ${tab("tournaments", t("Tournaments"))} ${tab("history", t("History"))} ${tab("statistics", t("Statistics"))} <a href="/graphql">API</a>
        <${DeskLink} />
        ${tab("account", html`<${Icon} name="person" />${me ? html`<bdi class="who">${me.name}</bdi>` : t("Sign in")}`)}
      </nav>
      <div class="row switches"><${Switches} /></div>
    </header>
    <main class="page">${children}</main>`;
}
