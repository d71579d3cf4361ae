import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { ExplorerError, InputError, messageOf } from "@explorer/core";
import { ConsentNeeded, type ForeignPart } from "@explorer/runtime";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { timingSafeEqual } from "hono/utils/buffer";
import { getMimeType } from "hono/utils/mime";

/** What the page can call. `signal` is aborted when the page no longer waits for the answer. */
export type Methods = Record<string, (input: never, signal: AbortSignal) => unknown>;

/** The body of any answer that is not a result. */
export interface Refusal {
  readonly message: string;
  readonly needs?: readonly ForeignPart[];
}

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 7717;
/** A policy may have 1 MiB, and JSON's escapes lengthen it. */
const MAX_BODY_BYTES = 4 * 1024 * 1024;
const PAGE = new URL("../dist/page/", import.meta.url);
const STRANGER = "This is not the studio's address. Open the one that `explorer studio` printed last.";

function createApp(methods: Methods, token: string, port: () => number): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'"],
        connectSrc: ["'self'"],
        imgSrc: ["data:"],
        fontSrc: ["data:"],
        // The editor and the plots write their own style elements.
        styleSrc: ["'self'", "'unsafe-inline'"],
        baseUri: ["'none'"],
        formAction: ["'none'"],
        frameAncestors: ["'none'"],
      },
    }),
  );
  app.use(async (context, next) => {
    const { host, origin } = context.req.header();
    // Another site's name that resolves to this machine shows in Host, and another site's page in Origin.
    const isOurs =
      [LOOPBACK, "localhost"].some((name) => host === new URL(`http://${name}:${port()}`).host) &&
      (origin === undefined || origin === `http://${host}`) &&
      (await timingSafeEqual(context.req.path.split("/")[1] ?? "", token));
    context.header("Cache-Control", "no-store");
    return isOurs ? next() : context.text(STRANGER, 403);
  });

  const file = async (name: string) =>
    new Response(await readFile(new URL(name, PAGE)), {
      headers: { "Content-Type": getMimeType(name) ?? "", "Cache-Control": "no-store" },
    });
  app.get(`/${token}`, (context) => context.redirect(`/${token}/`));
  app.get(`/${token}/`, () => file("index.html"));
  for (const name of ["studio.mjs", "studio.css"]) app.get(`/${token}/${name}`, () => file(name));

  const limit = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: (context) => context.json({ message: "That is too long: a policy may have 1 MiB." }, 413),
  });
  for (const [name, method] of Object.entries(methods)) {
    app.post(`/${token}/api/${name}`, limit, async (context) => {
      const input = await context.req.json().catch(() => undefined);
      return context.json((await method(input as never, context.req.raw.signal)) ?? null);
    });
  }
  app.onError((error, context) => {
    const needs = error instanceof ConsentNeeded ? error.parts : undefined;
    if (error instanceof ExplorerError) return context.json({ message: error.message, needs }, 400);
    return context.json({ message: `The studio failed: ${messageOf(error)}` }, 500);
  });
  return app;
}

/** The token is the first part of every path, so the page's relative addresses carry it and no cookie is needed. */
export async function listen(methods: Methods, wanted?: number) {
  const token = randomBytes(18).toString("base64url");
  const port = () => (server.address() as AddressInfo).port;
  const app = createApp(methods, token, port);
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const bind = (number: number) => once(server.listen(number, LOOPBACK), "listening");
  try {
    await (wanted === undefined ? bind(USUAL_PORT).catch(() => bind(0)) : bind(wanted));
  } catch (cause) {
    const isTaken = (cause as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new InputError(
      isTaken ? `Port ${wanted} is in use.` : `Cannot listen on port ${wanted}: ${messageOf(cause)}.`,
      "Choose another with --port, or leave that out for a free one.",
      { cause },
    );
  }
  return {
    url: `http://${LOOPBACK}:${port()}/${token}/`,
    close: () =>
      new Promise<void>((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
