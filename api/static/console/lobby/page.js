import { html } from "../view.js";

export const LobbyPage = () => html`<h1>Lobby</h1>`;
