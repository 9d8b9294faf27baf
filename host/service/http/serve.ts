import { mkdtempSync } from "node:fs";
import { type AddressInfo, isIP } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import { messageOf } from "../../../sandbox/host-error.js";
import type { Game } from "../../engine/game.js";
import { Course } from "../course/course.js";
import { loadDemo } from "../course/demo.js";
import { Service, type ServiceOptions } from "../course/service.js";
import { newToken } from "../course/store/people.js";
import { machineWarnings } from "../course/overview.js";
import { requireQueue } from "../../runner/open-runner.js";
import { STANDARD_TERMS, type TableTerms } from "../tables/terms.js";
import { explainStorage } from "../../base/storage-problem.js";
import { UsageError } from "../../base/usage-error.js";
import { createApp } from "./app.js";

const DEFAULT_DATA = "cardroom-data";
const FIRST_STAFF = "admin";
const SHORT_TOKEN = 20;

export interface ServeOptions extends ServiceOptions {
  data?: string | undefined;
  game?: Game | undefined;
  host: string;
  port: number;
  demo?: boolean | undefined;
  staffToken?: string | undefined;
  /** Lets guests sit at the live tables, as `demo` does too. */
  tables?: boolean | undefined;
  trustProxy?: string | undefined;
  tableTerms?: Partial<TableTerms>;
}

export interface Serving {
  url: string;
  data: string;
  /** Present if guests are let in. */
  tablesUrl: string | undefined;
  /** Those that were made at this start, and can never be shown again. */
  links: { name: string; link: string }[];
  warnings: string[];
  service: Service;
  close: () => Promise<void>;
}

export async function startServing(options: ServeOptions): Promise<Serving> {
  const { host, port, demo, staffToken, trustProxy } = options;
  if (staffToken !== undefined && !/^[!-~]+$/.test(staffToken))
    throw new UsageError("CARDROOM_STAFF_TOKEN must be printable ASCII, without spaces.");
  trustProxy?.split(",").forEach(requireProxyAddress);
  await requireQueue(options.queue);
  const data = options.data ?? (demo ? mkdtempSync(join(tmpdir(), "cardroom-demo-")) : DEFAULT_DATA);
  const course = Course.open(data, options.game);
  const service = new Service(course, options);
  const admitsGuests = Boolean(options.tables ?? demo);
  let app: FastifyInstance | undefined;
  let tokens: { team: string; token: string }[];
  async function close(): Promise<void> {
    await app?.close();
    await service.close();
  }
  try {
    if (demo && course.people.teams().length > 0)
      throw new UsageError(`${data} holds a course already. Leave out --demo, or give a new folder.`);
    const tables = { admitsGuests, terms: { ...STANDARD_TERMS, ...options.tableTerms } };
    app = await createApp(service, { tables, trustProxy });
    await app.listen({ host, port }).catch((error: unknown) => {
      throw new UsageError(`Cardroom cannot listen on ${host}:${port}: ${messageOf(error)}.`);
    });
    // Last, and all or none, since a token that is made must also be shown.
    tokens = course.change(() => [...admitFirstStaff(course, staffToken), ...(demo ? loadDemo(course) : [])]);
  } catch (error) {
    await close();
    throw explainStorage(error, `The course cannot be kept in ${data}`);
  }
  service.start();
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}/`;
  const warnings = [
    ...machineWarnings(service),
    ...(staffToken !== undefined && staffToken.length < SHORT_TOKEN
      ? ["CARDROOM_STAFF_TOKEN is short enough to be guessed."]
      : []),
  ];
  return {
    url,
    data,
    tablesUrl: admitsGuests ? `${url}tables` : undefined,
    links: tokens.map(({ team, token }) => ({ name: team, link: `${url}#token=${token}` })),
    warnings,
    service,
    close,
  };
}

function requireProxyAddress(given: string): void {
  if (given.trim() === "loopback" || isIP(given.trim().replace(/\/\d{1,3}$/, "")) !== 0) return;
  throw new UsageError(
    `--trust-proxy takes addresses such as 10.0.0.7 or 10.0.0.0/8, separated by commas, and not "${given}".`,
  );
}

function admitFirstStaff({ people }: Course, given: string | undefined): { team: string; token: string }[] {
  if (given === undefined && people.staff().length > 0) return [];
  const token = given ?? newToken();
  people.saveStaff({ name: FIRST_STAFF, role: "owner" }, token);
  return given === undefined ? [{ team: "Staff", token }] : [];
}
