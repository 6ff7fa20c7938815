package spec

import (
	"go/parser"
	"go/scanner"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/toolchain/source"
)

// YAML reads some unquoted Go as its own syntax, and says nothing. This file
// finds that out by holding a node against the text that it came from.

const misreadGo = `YAML does not read %.60s as the Go that it is; write "|" here and the Go on the next line, indented`

// mangled reports whether YAML has dropped or joined part of the Go in n.
func (r *reader) mangled(n *yaml.Node, kind syntax) bool {
	switch {
	case n.Kind != yaml.ScalarNode, r.tagged(n):
		return true
	case n.Anchor != "" && n.Value == "": // &x
		return true
	case n.Style&yaml.LiteralStyle != 0:
		return false
	}
	return !slices.Equal(tokens(r.unfolded(n), kind), tokens(n.Value, kind))
}

// cutShort reports whether YAML, and not the author, caused the syntax errors in n.
func (r *reader) cutShort(n *yaml.Node, errs scanner.ErrorList) bool {
	switch n.Style {
	case yaml.SingleQuotedStyle:
		return isRune(n.Value) // '.'
	case 0:
		unclosed := slices.ContainsFunc(errs, func(e *scanner.Error) bool { return strings.HasSuffix(e.Msg, "not terminated") })
		return unclosed && strings.HasPrefix(r.rest(r.startOf(n)), n.Value+" #") || // s == "a #"
			n.Anchor != "" && strings.ContainsAny(n.Value[:1], "=!") // &a == b
	}
	return false
}

// lostQuotes reports whether the quotes around n could be those of a Go literal of one of the types.
func lostQuotes(n *yaml.Node, types []string) bool {
	switch n.Style {
	case yaml.SingleQuotedStyle:
		return isRune(n.Value) && (slices.Contains(types, "byte") || slices.Contains(types, "rune"))
	case yaml.DoubleQuotedStyle:
		_, err := parser.ParseExpr("f(" + n.Value + ")")
		return slices.Contains(types, "string") && (err != nil && len(n.Value) == 1 || strings.TrimSpace(n.Value) == "")
	}
	return false
}

func isRune(text string) bool {
	_, err := strconv.Unquote("'" + text + "'")
	return err == nil && text != ""
}

// unread reports n as mangled, and returns a stand-in for its Go.
func (r *reader) unread(n *yaml.Node) Code {
	if n.Kind == yaml.ScalarNode && n.Style&yaml.LiteralStyle == 0 && !r.tagged(n) && r.unfolded(n) != n.Value {
		r.fail(posOf(n), `YAML joins the lines of this Go into one; put "|" after the key, which keeps them apart`)
	} else if rest := r.rest(posOf(n)); strings.ContainsAny(strings.TrimSuffix(r.rest(Pos{n.Line, 1}), rest), "{[") {
		r.fail(posOf(n), "YAML does not read this as the Go that it is; inside { } or [ ], put quotes around the Go")
	} else {
		r.fail(posOf(n), misreadGo, strings.TrimSpace(rest))
	}
	r.broken = true
	return Code{Text: "?", Pos: posOf(n)}
}

// tagged reports whether n opens with a "!" that YAML took for a tag. A lone one leaves no trace in the node.
func (r *reader) tagged(n *yaml.Node) bool {
	if n.Style&yaml.TaggedStyle != 0 {
		return n.Tag != "!!str"
	}
	return n.Style == 0 && strings.HasPrefix(r.rest(r.startOf(n)), "!")
}

// unfolded returns the text of a scalar with the line breaks that it has in the file.
func (r *reader) unfolded(n *yaml.Node) string {
	pos := r.startOf(n)
	var out strings.Builder
	line, start := r.rest(pos), pos.Line
	for word := range strings.FieldsSeq(n.Value) {
		for strings.TrimSpace(line) == "" && pos.Line < len(r.lines) {
			line, pos.Line = "\n"+r.lines[pos.Line], pos.Line+1
		}
		gap, after, found := strings.Cut(line, word)
		if !found || strings.TrimSpace(gap) != "" {
			return n.Value // it has escapes
		}
		out.WriteString(gap + word)
		line = after
	}
	if pos.Line == start {
		return n.Value
	}
	return out.String()
}

// tokens returns what Go sees in text. The line breaks of an inline snippet end no statement.
func tokens(text string, kind syntax) (all []string) {
	for t := range source.Tokens([]byte(text), 0) {
		if t.Literal != "\n" || !kind.inline {
			all = append(all, t.Kind.String()+t.Literal)
		}
	}
	return all
}

// rest returns the source from pos to the end of its line.
func (r *reader) rest(pos Pos) string {
	if pos.Line < 1 || pos.Line > len(r.lines) {
		return ""
	}
	c := &r.cursor
	if c.Line != pos.Line || c.Col > pos.Col {
		*c = cursor{Pos{pos.Line, 1}, r.lines[pos.Line-1]}
	}
	for ; c.Col < pos.Col && c.rest != ""; c.Col++ {
		_, size := utf8.DecodeRuneInString(c.rest)
		c.rest = c.rest[size:]
	}
	return c.rest
}

// A cursor is where rest last looked, so that a long line of values is walked once.
type cursor struct {
	Pos
	rest string
}

// properties matches the anchor and the one tag that may stand before a scalar's text.
var properties = regexp.MustCompile(`^(?:(?:&[\w-]+|!!str)(?:[ \t]+|$))*`)

// startOf returns where a scalar's text starts.
func (r *reader) startOf(n *yaml.Node) Pos {
	pos := posOf(n)
	pos.Col += len(properties.FindString(r.rest(pos)))
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		for _, line := range r.lines[min(n.Line, len(r.lines)):] {
			if text := strings.TrimLeft(line, " "); text != "" {
				return Pos{n.Line + 1, len(line) - len(text) + 1}
			}
		}
	}
	if n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		pos.Col++
	}
	return pos
}
