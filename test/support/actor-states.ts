/** A page script that returns the mutable data of every token's actor, without the operation log. */
export function getTokenActorStates() {
  const compareIds = (a, b) => a._id.localeCompare(b._id);
  return game.scenes.contents[0].tokens.map(({ actor }) => {
    const { system, items, effects } = actor.toObject();
    // A document's `record` flag points into the operation log, at the commit or undo that last created it.
    for (const { flags } of [...items, ...effects]) delete flags.earthdawn1e?.record;
    const { slots: _slots, serial: _serial, horizon: _horizon, marks = [], ...state } = system.play;
    const ledger = Object.values(system.ledger ?? {}).filter(({ undone }) => !undone);
    return {
      ...system,
      play: state,
      marks: marks.toSorted((a, b) => a.localeCompare(b)),
      ledger,
      items: items.sort(compareIds),
      effects: effects.sort(compareIds),
    };
  });
}
