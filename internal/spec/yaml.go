package spec

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/spec/near"
)

// The limits on a spec, and on an input given on the command line.
const (
	MaxBytes   = 1 << 20
	maxNesting = 32
	maxNodes   = 200_000 // with aliases expanded
	maxText    = 4 << 20 // likewise
)

// lineBreaks turns all that yaml.v3 counts as one into a newline.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// yaml12 finds a directive that yaml.v3 refuses, though it reads the documents of that version.
var yaml12 = regexp.MustCompile(`\A((?:\s|[#%].*\n)*%YAML[ \t]+)1\.2\b`)

// A reader turns YAML nodes into values, and collects problems instead of stopping at the first.
type reader struct {
	lines    []string
	cursor   cursor
	problems []Problem
	broken   bool  // the YAML does not parse, or some Go is missing or does not
	salvaged []int // the lines that YAML could not read, of which nothing more is said
}

func posOf(n *yaml.Node) Pos { return Pos{n.Line, n.Column} }

func (r *reader) fail(pos Pos, format string, args ...any) {
	if !slices.Contains(r.salvaged, pos.Line) {
		r.problems = append(r.problems, Problem{pos, fmt.Sprintf(format, args...)})
	}
}

// parse returns the root of the one document in data, or nil after a problem.
func (r *reader) parse(data []byte) *yaml.Node {
	if len(data) > MaxBytes {
		r.fail(Pos{}, "this is larger than the limit of %d MB; shorten it", MaxBytes>>20)
		return nil
	}
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	data = yaml12.ReplaceAll(data, []byte("${1}1.1"))
	r.lines = strings.Split(lineBreaks.Replace(string(data)), "\n")
	docs, err := documents(string(data))
	if err != nil {
		if docs = r.salvage(); docs == nil {
			return nil
		}
	}

	var root *yaml.Node
	for _, n := range docs {
		switch {
		case absent(n):
		case root != nil:
			r.fail(posOf(n), "a second YAML document starts here; keep one kata to a file")
		default:
			root = n
		}
	}
	if root == nil {
		r.fail(Pos{}, "there is nothing in it; write a mapping of keys and values")
		return nil
	}
	if !r.resolve(root, 0, &expansion{}) {
		return nil
	}
	return root
}

// documents returns the root of each document in text.
func documents(text string) (roots []*yaml.Node, err error) {
	for dec := yaml.NewDecoder(strings.NewReader(text)); ; {
		var doc yaml.Node
		if err := dec.Decode(&doc); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		roots = append(roots, doc.Content...)
	}
}

// An expansion counts what a document holds once its aliases are written out.
type expansion struct{ nodes, text int }

// resolve puts each alias's target in its place, which yaml.v3 neither does nor limits for nodes.
func (r *reader) resolve(n *yaml.Node, depth int, total *expansion) bool {
	if total.text += len(n.Value); total.text > maxText {
		r.fail(posOf(n), "with its aliases expanded this has over %d MB of text; write less", maxText>>20)
		return false
	}
	if total.nodes++; total.nodes > maxNodes {
		r.fail(posOf(n), "with its aliases expanded this has over %d values; write less", maxNodes)
		return false
	}
	if depth > maxNesting {
		r.fail(posOf(n), "this is nested more than %d deep; flatten it", maxNesting)
		return false
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		if !r.resolve(n.Content[i], depth+1, total) {
			return false
		}
	}
	return true
}

func absent(n *yaml.Node) bool {
	return n == nil || n.Kind == yaml.ScalarNode && n.Tag == nullTag
}

func describe(n *yaml.Node) string {
	switch {
	case n.Kind == yaml.MappingNode:
		return "a mapping"
	case n.Kind == yaml.SequenceNode:
		return "a list"
	case absent(n):
		return "nothing"
	}
	return fmt.Sprintf("%.40q", n.Value)
}

// list reads a sequence, or one item that stands for a sequence of one.
func list(n *yaml.Node) []*yaml.Node {
	switch {
	case absent(n):
		return nil
	case n.Kind == yaml.SequenceNode:
		return n.Content
	}
	return []*yaml.Node{n}
}

func (r *reader) text(n *yaml.Node, what string) string {
	if absent(n) {
		return ""
	}
	if n.Kind != yaml.ScalarNode {
		r.fail(posOf(n), "%s is %s, but must be text; put it in quotes", what, describe(n))
		return "?"
	}
	if r.tagged(n) {
		r.fail(posOf(n), "YAML drops the ! that opens %s, and the word after it; put the text in quotes", what)
		return "?"
	}
	return strings.TrimSpace(n.Value)
}

// line reads text that must fit on one line, as in a heading or a comment.
func (r *reader) line(n *yaml.Node, what string) string {
	return strings.Join(strings.Fields(r.text(n, what)), " ")
}

func (r *reader) texts(n *yaml.Node, what string) (texts []string) {
	for _, item := range list(n) {
		texts = append(texts, r.text(item, "an item of "+what))
	}
	return texts
}

// integer reads the text as decimal, where YAML would round 1.9 and take 010 for octal.
func (r *reader) integer(n *yaml.Node, what string) int {
	if absent(n) {
		return 0
	}
	i, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(n.Value), "_", ""))
	if err != nil {
		r.fail(posOf(n), "%s is %s; write a whole number", what, describe(n))
	}
	return i
}

func (r *reader) boolean(n *yaml.Node, what string) bool {
	if absent(n) {
		return false
	}
	switch strings.ToLower(strings.TrimSpace(n.Value)) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
		return false
	}
	r.fail(posOf(n), "%s is %s; write true or false", what, describe(n))
	return false
}

func oneOf[T ~string](r *reader, n *yaml.Node, what string, allowed ...T) T {
	word := T(strings.ToLower(r.text(n, what)))
	if word == "" || slices.Contains(allowed, word) {
		return word
	}
	var words []string
	for _, a := range allowed {
		words = append(words, string(a))
	}
	if guess := near.Word(string(word), words); guess != "" && len(word) > 4 { // a short word is near to any other
		r.fail(posOf(n), "%s is %s; did you mean %q?", what, describe(n), guess)
		return T(guess)
	}
	r.fail(posOf(n), "%s is %s; write one of %s", what, describe(n), strings.Join(words, ", "))
	r.broken = true
	return ""
}
