import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt();

// A package has no other files, and "#" leads to the service's own pages. So only links to other sites stay links.
markdown.core.ruler.push("only-outer-links", ({ tokens }) => {
  for (const block of tokens) {
    let isDead = false;
    block.children &&= block.children.flatMap((token) => {
      if (token.type === "image") return token.children ?? [];
      if (token.type === "link_open") isDead = !/^(https?|mailto):/i.test(String(token.attrGet("href")));
      return isDead && token.type.startsWith("link_") ? [] : token;
    });
  }
});

/** Any HTML in the text stays text. */
export const rulesHtml = (text: string): string => markdown.render(text);
