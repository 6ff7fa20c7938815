package spec

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/near"
)

// The limits on a spec, and on an input given on the command line.
const (
	MaxBytes   = 1 << 20
	maxNesting = 32
	maxNodes   = 200_000 // with aliases expanded
)

// A reader turns YAML nodes into values, and collects problems instead of stopping at the first.
type reader struct {
	lines    []string
	problems []Problem
	broken   bool // some Go is missing or does not parse
}

func posOf(n *yaml.Node) Pos { return Pos{n.Line, n.Column} }

func (r *reader) fail(pos Pos, format string, args ...any) {
	r.problems = append(r.problems, Problem{pos, fmt.Sprintf(format, args...)})
}

// parse returns the root of the one document in data, or nil after a problem.
func (r *reader) parse(data []byte) *yaml.Node {
	if len(data) > MaxBytes {
		r.fail(Pos{}, "this is larger than the limit of %d MB; shorten it", MaxBytes>>20)
		return nil
	}
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	r.lines = strings.Split(text, "\n")

	var root *yaml.Node
	for dec := yaml.NewDecoder(strings.NewReader(text)); ; {
		var doc yaml.Node
		if err := dec.Decode(&doc); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			r.explainSyntax(err)
			return nil
		}
		switch n := doc.Content[0]; {
		case absent(n):
		case root != nil:
			r.fail(posOf(n), "a second YAML document starts here; keep one kata to a file")
		default:
			root = n
		}
	}
	if root == nil {
		r.fail(Pos{}, "there is nothing in it")
		return nil
	}
	if budget := maxNodes; !r.resolve(root, 0, &budget) {
		return nil
	}
	return root
}

// resolve puts each alias's target in its place, which yaml.v3 neither does nor limits for nodes.
func (r *reader) resolve(n *yaml.Node, depth int, budget *int) bool {
	if *budget--; *budget < 0 {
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
		if !r.resolve(n.Content[i], depth+1, budget) {
			return false
		}
	}
	return true
}

var (
	yamlError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	goSlot    = regexp.MustCompile(`^(\s*(?:- )?(?:state|params|starts?|show|before|each|let|when|bound|choose|next|undo|accept|answer|finish|where|signature): +)([^|>\s].*)`)
)

// explainSyntax looks for the usual causes first, because yaml.v3 blames the wrong line for them, or none.
func (r *reader) explainSyntax(err error) {
	before := len(r.problems)
	for i, line := range r.lines {
		if m := goSlot.FindStringSubmatch(line); m != nil && yaml.Unmarshal([]byte("key: "+m[2]), new(yaml.Node)) != nil {
			r.failMangled(Pos{i + 1, len(m[1]) + 1}, m[2])
		} else if strings.HasPrefix(strings.TrimLeft(line, " "), "\t") && i > 0 && (line[0] == '\t' || strings.HasSuffix(r.lines[i-1], "|")) {
			r.fail(Pos{i + 1, strings.Index(line, "\t") + 1}, "YAML does not allow a tab as indentation; use spaces")
		}
	}
	if len(r.problems) > before {
		return
	}
	line, message := 0, err.Error()
	if m := yamlError.FindStringSubmatch(message); m != nil {
		line, _ = strconv.Atoi(m[1])
		message = m[2]
	}
	remedy := "check the indentation, brackets and quotes near this line"
	if strings.Contains(message, "UTF-8") || strings.Contains(message, "control characters") {
		remedy = "save the file as UTF-8"
	}
	r.fail(Pos{line, 1}, "not valid YAML: %s; %s", message, remedy)
}

func absent(n *yaml.Node) bool {
	return n == nil || n.Kind == yaml.ScalarNode && n.Tag == "!!null"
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

// fields holds a mapping's values by key.
type fields map[string]*yaml.Node

// mapping reads n, whose keys must be among known. A near miss is reported, then
// read as the key that it was meant to be, which spares a string of further problems.
func (r *reader) mapping(n *yaml.Node, what string, known ...string) fields {
	found := fields{}
	if absent(n) {
		return found
	}
	if n.Kind != yaml.MappingNode {
		r.fail(posOf(n), "%s is %s; write a mapping with the keys %s", what, describe(n), strings.Join(known, ", "))
		return found
	}
	meant := fields{}
	for pair := range slices.Chunk(n.Content, 2) {
		key := pair[0].Value
		switch guess := near.Word(key, known); {
		case found[key] != nil:
			r.fail(posOf(pair[0]), "%s has the key %q twice; keep one", what, key)
		case slices.Contains(known, key):
			found[key] = pair[1]
		case guess != "":
			r.fail(posOf(pair[0]), "unknown key %.40q in %s; did you mean %q?", key, what, guess)
			meant[guess] = pair[1]
		default:
			r.fail(posOf(pair[0]), "unknown key %.40q in %s; its keys are %s", key, what, strings.Join(known, ", "))
		}
	}
	maps.Copy(meant, found)
	return meant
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
	if guess := near.Word(string(word), words); guess != "" {
		r.fail(posOf(n), "%s is %s; did you mean %q?", what, describe(n), guess)
		return T(guess)
	}
	r.fail(posOf(n), "%s is %s; write one of %s", what, describe(n), strings.Join(words, ", "))
	r.broken = true
	return ""
}
