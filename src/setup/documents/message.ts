import { mountCard } from "../../applications/chat/card-renderer.ts";
import { getCard } from "../../data/message/card.ts";

export class EarthdawnMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Foundry renders the frame and header. The card's body is rendered on each client from its `system` data. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const body = element.querySelector<HTMLElement>(".message-content");
    if (body && getCard(this)) await mountCard(this, body);
    return element;
  }
}
