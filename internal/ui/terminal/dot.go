package terminal

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/kata/kata/internal/trace"
)

// IsDot reports whether text starts as that of Dot does.
func IsDot(text []byte) bool {
	return regexp.MustCompile(`\Adigraph trace \{\r?\n\tgraph \[`).Match(text)
}

// Dot writes a trace in the language of Graphviz.
func Dot(t *trace.Trace) string {
	const nodeWidth, captionWidth = 48, 100
	var b strings.Builder
	fmt.Fprintf(&b, "digraph trace {\n\tgraph [rankdir=LR nodesep=0.1 fontname=monospace labeljust=l label=%s]\n", dotLabel(captionWidth, ending(t)...))
	b.WriteString("\tnode [shape=box style=rounded fontname=monospace fontsize=11]\n\tedge [arrowhead=none]\n")
	parents, next := map[*node]int{}, 0
	narrate(t).walk(func(n *node) {
		look := lookOf(n.mark)
		label := dotLabel(nodeWidth, join(look.sign, n.label), n.detail, n.outcome)
		fmt.Fprintf(&b, "\tn%d [%s]\n", next, join("label="+label, look.dot))
		if parent, ok := parents[n]; ok {
			fmt.Fprintf(&b, "\tn%d -> n%d\n", parent, next)
		}
		for _, child := range n.children {
			parents[child] = next
		}
		next++
	})
	return b.String() + "}\n"
}

// dotEscaper keeps text as text: in a label, Graphviz expands \N and the like, and HTML's entities too.
var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\l`)

// dotLabel quotes the texts that are not empty as left-justified lines.
func dotLabel(width int, texts ...string) string {
	c := &canvas{width: width}
	for _, text := range texts {
		if text != "" {
			c.paragraphs("", text)
		}
	}
	return `"` + dotEscaper.Replace(c.String()) + `"`
}
