// The console's frame, and which page goes in it.

import { LinkPage } from "./account/link.js";
import { AccountPage } from "./account/page.js";
import { deliverLeftovers } from "./api/commands.js";
import { followMyMatches } from "./api/lists.js";
import { player } from "./api/player.js";
import { Boundary } from "./boundary.js";
import { DeskPage } from "./desk/page.js";
import { ignoreRepeatedGestures } from "./gestures.js";
import { GuidePage } from "./guide/page.js";
import { HistoryPage } from "./history/page.js";
import { language, t } from "./language.js";
import { LobbyPage } from "./lobby/page.js";
import { MatchPage } from "./match/page.js";
import { theme } from "./preferences.js";
import { PlayerPage } from "./ratings/page.js";
import { link, route } from "./route.js";
import { NewTablePage } from "./scribe/new-table.js";
import { StatisticsPage } from "./statistics/page.js";
import { useStore } from "./store.js";
import { TabTitle } from "./title.js";
import { TournamentsPage } from "./tournaments/list.js";
import { TournamentPage } from "./tournaments/page.js";
import { WallPage } from "./tournaments/wall.js";
import { Banners } from "./ui/banners.js";
import { Frame } from "./ui/frame.js";
import { Empty, Problem } from "./ui/states.js";
import { html, render, useEffect, useLayoutEffect } from "./view.js";

const PAGES = {
  "": LobbyPage,
  account: AccountPage,
  desk: DeskPage,
  guide: GuidePage,
  history: HistoryPage,
  link: LinkPage,
  match: MatchPage,
  player: PlayerPage,
  statistics: StatisticsPage,
  table: NewTablePage,
  tournament: TournamentPage,
  tournaments: TournamentsPage,
  wall: WallPage,
};

const NoPage = () => html`<${Frame}><${Empty}>${t("There is no such page.")} <a href=${link()}>${t("Go to the lobby.")}</a><//><//>`;

function Page({ page, subject, params }) {
  const Shown = Object.hasOwn(PAGES, page) ? PAGES[page] : NoPage;
  return html`<${Boundary} fallback=${(error) => html`<${Frame}><${Problem} error=${error} /><//>`} retryOn=${JSON.stringify(params)}>
    <${Shown} subject=${subject} params=${params} />
  <//>`;
}

function Console() {
  const [here, me, look, spoken] = [useStore(route), useStore(player), useStore(theme), useStore(language)];
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = look;
    document.documentElement.lang = spoken;
  }, [look, spoken]);
  useEffect(followMyMatches, [me?.id, spoken]);
  return html`<${TabTitle} /><${Banners} /><${Page} key="${here.page}/${here.subject}/${me?.id}/${spoken}" ...${here} />`;
}

ignoreRepeatedGestures();
deliverLeftovers();
const root = document.getElementById("console");
root.replaceChildren();
render(html`<${Console} />`, root);
