/**
 * Calls `listener` with an actor's uuid whenever that actor, or one of its items or effects, is created, updated or
 * deleted.
 */
export function watchActorChanges(listener: (uuid: string) => void): void {
  const notifyListener = (document: foundry.abstract.Document.Any | null): void => {
    if (document instanceof Actor) listener(document.uuid);
    else if (document) notifyListener(document.parent);
  };
  for (const action of ["create", "update", "delete"])
    for (const documentName of ["Actor", "Item", "ActiveEffect"])
      Hooks.on(`${action}${documentName}` as "updateActor", notifyListener);
}
