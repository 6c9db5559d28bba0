/** Renders a card once, as the chat log does, so that a test sees whether the system re-renders it. */
export async function mountCard(world, client, message) {
  const element = await client.renderMessage(message);
  const readAfterRerender = (read) => world.advanceClock(10).then(read);
  return {
    getText: () => readAfterRerender(() => element.querySelector(".ed-card").textContent),
    getActions: () =>
      readAfterRerender(() =>
        [...element.querySelectorAll("[data-card-action]:enabled")].map(({ dataset }) => dataset.cardAction),
      ),
  };
}
