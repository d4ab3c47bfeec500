// Waits for Firefox and WebKit, whose pages have neither Playwright's locators nor its clock.

import { expect } from "@playwright/test";
import { pieceCells, readStatus } from "./screen.js";

export const SLOW = { timeout: 30_000 };

export const expectStatus = (page, status) => expect.poll(() => readStatus(page), SLOW).toBe(status);
export const awaitNextPiece = (page) => expect.poll(() => pieceCells(page), { intervals: [50] }).toHaveLength(4);
