// The console's frame, and which page goes in it.

import { connection, player } from "./api.js";
import { Boundary } from "./boundary.js";
import { LobbyPage } from "./lobby/page.js";
import { MatchPage } from "./match/page.js";
import { link, route } from "./route.js";
import { StatisticsPage } from "./statistics/page.js";
import { kept, useStore } from "./store.js";
import { html, render, useEffect } from "./view.js";
import { Empty, Problem } from "./widgets.js";

const PAGES = { "": LobbyPage, match: MatchPage, statistics: StatisticsPage };
const NoPage = () => html`<${Empty}>There is no such page. <a href=${link()}>Go to the lobby.</a><//>`;

const theme = kept("theme", matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

function Page({ page, subject, params }) {
  const Shown = Object.hasOwn(PAGES, page) ? PAGES[page] : NoPage;
  return html`<${Boundary} fallback=${(error) => html`<${Problem} error=${error} />`} retryOn=${JSON.stringify(params)}>
    <${Shown} subject=${subject} params=${params} />
  <//>`;
}

function Console() {
  const [here, me, look] = [useStore(route), useStore(player), useStore(theme)];
  const other = look === "dark" ? "light" : "dark";
  useEffect(() => void (document.documentElement.dataset.theme = look), [look]);
  const tab = (page, text) => html`<a href=${link(page)} aria-current=${here.page === page ? "page" : null}>${text}</a>`;
  return html`
    <header class="masthead">
      <a class="brand" href=${link()}><img src="/static/console/icon.svg" alt="" /> Ludolog</a>
      <nav aria-label="Pages">${tab("", "Lobby")} ${tab("statistics", "Statistics")} <a href="/graphql">API</a></nav>
      ${me && html`<bdi class="who" title="Your name">${me.name}</bdi>`}
      <button class="quiet" aria-label="Switch to the ${other} theme" onClick=${() => theme.set(other)}>◐</button>
    </header>
    ${useStore(connection) === "offline" && html`<p class="offline" role="status">The server is out of reach. Reconnecting…</p>`}
    <main><${Page} key="${here.page}/${here.subject}/${me?.id}" ...${here} /></main>
  `;
}

const root = document.getElementById("console");
root.replaceChildren();
render(html`<${Console} />`, root);
