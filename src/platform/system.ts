export const SYSTEM_ID = "earthdawn1e";
export const SOCKET_CHANNEL = `system.${SYSTEM_ID}`;

export const getTemplatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;
