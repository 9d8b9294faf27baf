// The second half of the step from format 1, which kept no bundles.
import { fingerprintOf } from "../../../players/fingerprint.js";
import type { Share } from "../../../runner/share.js";
import type { Course } from "../course.js";
import type { Upload } from "../types.js";
import { compileUpload } from "../verdicts/tasks.js";

/** Gives each accepted upload its player, the entered ones first. It can be stopped at any point, and begun again. */
export async function compileStoredUploads(course: Course, validators: Share): Promise<void> {
  const entered = new Set(course.people.teams().map((team) => course.entered(team)?.id));
  const lacking = course.uploads
    .withoutPlayer()
    .sort((a, b) => Number(entered.has(b.id)) - Number(entered.has(a.id)));
  // An upload that awaits a verdict is compiled for that.
  const isLeftToUs = ({ id }: Upload): boolean => {
    const upload = course.uploads.get(id);
    return upload?.bundleHash === null && !upload.needsVerdict;
  };

  for (const upload of lacking) {
    if (!isLeftToUs(upload)) continue;
    const player = await compileUpload(course, upload, validators).then(
      (compiled) => compiled.player,
      () => validators.signal.throwIfAborted(),
    );
    if (!isLeftToUs(upload)) continue;
    course.change(() => {
      course.uploads.update(upload.id, { interfaceHash: course.interfaceHash });
      if (player) course.uploads.savePlayer(upload.id, player);
      // The old verdict stands only for the very code that earned it.
      if (!player || fingerprintOf(player) !== upload.fingerprint)
        course.uploads.update(upload.id, { needsVerdict: true });
    }, upload.team);
  }
}
