import { html } from "../view.js";

export const StatisticsPage = () => html`<h1>Statistics</h1>`;
