/** "a 9%", but "an 18%": the article goes by how the figure is spoken. */
export function withArticle(figure: string): string {
  return `${/^(8|1[18](?!\d))/.test(figure) ? 'an' : 'a'} ${figure}`;
}
