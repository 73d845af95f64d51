import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { navigate } from '../kit/address.ts';
import { Confirm, Dialog } from '../kit/Dialog.tsx';
import { closeDialog, openDialog, useDialogs, type DialogName } from '../kit/menu-state.ts';
import { HelpDialog } from './HelpDialog.tsx';
import { ModeList } from './ModeList.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';
import './menu.css';

function startOver(): void {
  const action = useDialogs.getState().game?.startOver;
  closeDialog();
  if (action) action();
  else navigate('computer');
}

/** The menu, and the dialogs that it leads to. */
export function MenuDialog({ name }: { readonly name: DialogName }): ReactElement {
  const text = useText(menuText);
  const common = useText(commonText);
  const loss = useDialogs(({ game }) => game?.loss);
  if (name === 'settings') return <SettingsDialog />;
  if (name === 'help') return <HelpDialog />;
  // If the loss passes while its question is up, the menu comes back.
  if (name === 'start-over' && loss)
    return <Confirm {...loss} no={text.keepPlaying} onYes={startOver} onClose={closeDialog} />;
  return (
    <Dialog heading={common.pages.menu} wide onClose={closeDialog}>
      <div className="menu-actions">
        <button type="button" className="primary" data-autofocus onClick={closeDialog}>
          {text.resume}
        </button>
        <button type="button" onClick={loss ? () => openDialog('start-over') : startOver}>
          {common.newGame}
        </button>
        <button type="button" onClick={() => openDialog('settings')}>
          {text.settings}
        </button>
        <button type="button" onClick={() => openDialog('help')}>
          {text.help}
        </button>
      </div>
      <ModeList Heading="h3" />
    </Dialog>
  );
}
