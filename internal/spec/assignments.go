package spec

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/judge/prose"
)

const nullTag = "!!null"

// inputToken matches a string, a bare word or one mark.
var inputToken = regexp.MustCompile(inQuotes + `|(?:\\.|[^\s\[\],="'])+|\S`)

// assignments reads LeetCode's forms as a mapping by parameter name. It does not go
// through YAML, to which #, *, & and ! in a bare word would mean something.
func (sig Signature) assignments(text string) (*yaml.Node, error) {
	if !utf8.ValidString(text) {
		return nil, errors.New("the input is not UTF-8 text")
	}
	var names []string
	var values []*yaml.Node
	for rest := unread(inputToken.FindAllString(text, -1)); len(rest) > 0; rest.take(",") {
		if rest.atName() {
			names, rest = append(names, rest[0]), rest[2:]
			if len(rest) == 0 || rest.atName() {
				return nil, fmt.Errorf("the input has no value after %.40s =", names[len(names)-1])
			}
		}
		v, err := rest.value(1)
		if err != nil {
			return nil, err
		}
		values = append(values, v)
	}
	const together = "put a list in [ ] and text in quotes"
	switch {
	case values == nil:
		return nil, errors.New("the input is empty")
	case names == nil && len(values) != len(sig.Params):
		return nil, fmt.Errorf("the input has %s, but %s takes %d (%s); give one for each, and %s",
			prose.Plural(len(values), "value"), sig.Name, len(sig.Params), strings.Join(sig.Names(), ", "), together)
	case names == nil:
		names = sig.Names()
	case len(names) != len(values):
		return nil, errors.New("only some values of the input have a name; name all or none, and " + together)
	}
	root := &yaml.Node{Kind: yaml.MappingNode}
	for i, name := range names {
		root.Content = append(root.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: name}, values[i])
	}
	return root, nil
}

// unread holds the tokens that are left of an input.
type unread []string

func (t unread) atName() bool { return len(t) > 1 && t[1] == "=" }

// take passes over mark, if that comes next.
func (t *unread) take(mark string) bool {
	if len(*t) == 0 || (*t)[0] != mark {
		return false
	}
	*t = (*t)[1:]
	return true
}

// value reads a list, a string or a bare word. There must be a token.
func (t *unread) value(depth int) (*yaml.Node, error) {
	token := (*t)[0]
	*t = (*t)[1:]
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: token}
	switch {
	case token == "[":
		return t.list(depth)
	case token == `"` || token == "'":
		return nil, fmt.Errorf("the input has a %s that is not closed", token)
	case slices.Contains([]string{"]", ",", "="}, token):
		return nil, fmt.Errorf("the input has %q where a value belongs", token)
	case token[0] == '"':
		if n.Style = yaml.DoubleQuotedStyle; json.Unmarshal([]byte(token), &n.Value) != nil {
			return nil, fmt.Errorf(`the text %.40s has a line break or an escape that JSON lacks; write \n for a line break and \\ for a backslash`, token)
		}
	case strings.Contains(token, `\`):
		return nil, fmt.Errorf("%.40s has a backslash, which may or may not be an escape; put the text in double quotes, as in JSON", token)
	case token[0] == '\'':
		n.Style, n.Value = yaml.SingleQuotedStyle, token[1:len(token)-1]
	case strings.EqualFold(token, "null"):
		n.Tag = nullTag
	}
	return n, nil
}

// list reads what follows a [.
func (t *unread) list(depth int) (*yaml.Node, error) {
	if depth > maxNesting {
		return nil, fmt.Errorf("the input is nested more than %d deep", maxNesting)
	}
	n := &yaml.Node{Kind: yaml.SequenceNode}
	for separated := true; !t.take("]"); separated = t.take(",") {
		if len(*t) == 0 || t.atName() {
			return nil, errors.New("the input has a [ that is not closed")
		}
		if !separated {
			return nil, fmt.Errorf("the input lacks a comma before %.40s", (*t)[0])
		}
		item, err := t.value(depth + 1)
		if err != nil {
			return nil, err
		}
		n.Content = append(n.Content, item)
	}
	return n, nil
}
