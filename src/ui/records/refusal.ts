import type { backupText } from '../../i18n/en/records.ts';
import { cleanName } from '../../match/participants.ts';
import { MAX_BYTES, MEGABYTE, type BackupRefusal } from '../../store/backup/document.ts';
import { isolated } from '../kit/names.ts';

type Text = typeof backupText.english;

function causeOf(refusal: BackupRefusal, text: Text): string {
  // Rounded up, so that a file just over the limit never reads as exactly on it.
  if ('bytes' in refusal)
    return text.tooLarge(Math.ceil((10 * refusal.bytes) / MEGABYTE) / 10, MAX_BYTES / MEGABYTE);
  if ('position' in refusal) return text.gameCauses[refusal.code](refusal.position);
  if ('name' in refusal) return text.itemCauses[refusal.code](isolated(cleanName(refusal.name)));
  return text.causes[refusal.code];
}

export function refusalSentence(refusal: BackupRefusal, text: Text): string {
  return text.refused(causeOf(refusal, text));
}
