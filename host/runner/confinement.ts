// How this machine confines players, and what it lacks for that.
import {
  CHANGE_NODE,
  installAdvice,
  NODES_WITH_BINARY,
  THIS_SYSTEM,
} from "../../sandbox/isolate/install-advice.js";
import { type Bubblewrap, findBubblewrap } from "../../sandbox/process/bubblewrap.js";
import { triedEngine } from "../../sandbox/worker-launch.js";

/** One thing that Cardroom needs of a machine. */
export interface Need {
  name: string;
  /** Without what is "missing", no game can be played. */
  status: "ok" | "warning" | "missing";
  /** A sentence. */
  found: string;
  remedy?: string;
}

export interface Confinement {
  platform: string;
  /** The release that loads. */
  isolatedVm: string | null;
  bubblewrap: boolean;
}

export function confinement(): Confinement {
  const engine = triedEngine();
  return {
    platform: process.platform,
    isolatedVm: "version" in engine ? engine.version : null,
    bubblewrap: findBubblewrap().state === "works",
  };
}

/** For whoever is about to run other people's code. One who has not installed bubblewrap knows that already. */
export function confinementWarnings(): string[] {
  const needs = [engineNeed(), ...(findBubblewrap().state === "fails" ? [bubblewrapNeed()] : [])];
  return needs.flatMap(({ status, found, remedy = "" }) => (status === "ok" ? [] : `${found} ${remedy}`));
}

export function warnOfWeakConfinement(job: { notice(text: string): void }): void {
  for (const warning of confinementWarnings()) job.notice(`warning: ${warning}`);
}

export function engineNeed(engine = triedEngine(), system = THIS_SYSTEM): Need {
  const name = "isolated-vm";
  if ("problem" in engine)
    return {
      name,
      status: "missing",
      found: `isolated-vm ${engine.problem}.`,
      remedy: installAdvice(system),
    };
  if (!engine.version.startsWith("5."))
    return { name, status: "ok", found: `isolated-vm ${engine.version} works.` };
  return {
    name,
    status: "warning",
    found: `isolated-vm ${engine.version} has a known critical flaw, GHSA-864f-rcv7-6rh4, so it is unfit for a real class.`,
    remedy: NODES_WITH_BINARY.includes(system.node) ? installAdvice(system) : CHANGE_NODE,
  };
}

const WITHOUT_BUBBLEWRAP = "Only Node confines the players' processes";

export function bubblewrapNeed(bubblewrap: Bubblewrap = findBubblewrap()): Need {
  const name = "bubblewrap";
  const lack = (cause: string, remedy: string): Need => ({
    name,
    status: "warning",
    found: `${WITHOUT_BUBBLEWRAP}, since ${cause}.`,
    remedy,
  });
  switch (bubblewrap.state) {
    case "works":
      return { name, status: "ok", found: `${bubblewrap.path} works.` };
    case "not-linux":
      return lack(
        "bubblewrap is for Linux alone",
        "That is enough for your own player. Run a class on Linux.",
      );
    case "off":
      return lack("CARDROOM_BUBBLEWRAP is off", "Unset it.");
    case "absent":
      return lack(
        "bubblewrap is not installed",
        "Before you run a class, install it: apt install bubblewrap.",
      );
    case "fails":
      return lack(
        `${bubblewrap.path} cannot start (${bubblewrap.reason})`,
        "It needs user namespaces. On Ubuntu 24.04, give bwrap an AppArmor profile that allows them; " +
          'see "Bubblewrap" in docs/security.md, also for containers and systemd.',
      );
  }
}
