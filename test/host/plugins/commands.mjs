import { isHotkey } from '../core/keymap.mjs';

export class Commands {
  commands = {};
  #app;

  constructor(app) {
    this.#app = app;
    app.scope.register(null, null, (event) => {
      const pressed = ({ hotkeys }) => hotkeys?.some((hotkey) => isHotkey(hotkey, event));
      const command = Object.values(this.commands).find(pressed);
      return command && !this.executeCommandById(command.id);
    });
  }

  /** An editor command is offered only while a note is being edited. */
  addCommand(command) {
    const { editorCallback, editorCheckCallback } = command;
    if (editorCallback || editorCheckCallback) {
      command.checkCallback = (checking) => {
        const view = this.#app.workspace.activeEditor;
        if (view?.getMode() !== 'source') return false;
        if (editorCheckCallback) return editorCheckCallback(checking, view.editor, view);
        if (!checking) editorCallback(view.editor, view);
        return true;
      };
    }
    this.commands[command.id] = command;
    return command;
  }

  removeCommand(id) {
    delete this.commands[id];
  }

  findCommand(id) {
    return this.commands[id];
  }

  listCommands() {
    return Object.values(this.commands).filter(
      ({ checkCallback }) => checkCallback?.(true) || !checkCallback,
    );
  }

  executeCommandById(id) {
    const command = this.commands[id];
    if (!command || (command.checkCallback && !command.checkCallback(true))) return false;
    if (command.checkCallback) command.checkCallback(false);
    else command.callback();
    return true;
  }
}
