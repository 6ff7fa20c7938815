package spec

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
)

const (
	inQuotes  = `"(?:[^"\\]|\\.)*"|'[^']*'`
	oddQuotes = "“”„‘’‚«»＂＇「」『』`"
)

var (
	// The labels of an example on LeetCode, between which its input stands.
	inputLabel  = regexp.MustCompile(`(?m)^[\s\pZ]*(?:Input|输入) *[:：]`)
	outputLabel = regexp.MustCompile(`(?m)^[\s\pZ]*(?:Output|输出) *[:：]`)

	stringOrMark = regexp.MustCompile(inQuotes + `|\\.|[^\x00-\x7f]|\x60`)
	plainMarks   = map[string]string{"，": ",", "［": "[", "］": "]", "＝": "=", "\u00a0": " ", "\u3000": " ", "\u200b": ""}

	opensObject = regexp.MustCompile(`^\s*(?:\{|(?:\w+|"\w+"):\s)`)
)

// ParseInput reads arguments as --input gives them: a JSON object by parameter
// name, assignments such as nums = [1,2], k = 2, or the bare values in order.
func (s *Spec) ParseInput(text string) (value.Value, error) {
	args, err := s.Signature.parseInput(text)
	if err != nil {
		return "", fmt.Errorf("%w\nAn input for %s looks like: %s", err, s.ID, prose.Command("--input", string(s.Examples[0].Args)))
	}
	return args, nil
}

func (sig Signature) parseInput(text string) (value.Value, error) {
	if len(text) > MaxBytes {
		return "", fmt.Errorf("the input is larger than the limit of %d MB; shorten it", MaxBytes>>20)
	}
	text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), text)
	text, err := plainPunctuation(sig.unlabelled(text))
	if err != nil {
		return "", err
	}
	var r reader
	var root *yaml.Node
	if opensObject.MatchString(text) {
		root, err = r.object(text)
	} else {
		root, err = sig.assignments(text)
	}
	if err != nil {
		return "", err
	}
	for pair := range slices.Chunk(root.Content, 2) {
		if i := slices.Index(sig.Names(), pair[0].Value); i >= 0 && root.Kind == yaml.MappingNode {
			r.foreignNulls(pair[1], sig.Params[i])
		}
	}
	args := r.args(root, "the input", sig)
	if len(r.problems) > 0 {
		return "", errors.New(r.problems[0].Message)
	}
	return args, nil
}

// unlabelled returns the input of an example that was copied with its labels.
func (sig Signature) unlabelled(text string) string {
	at := inputLabel.FindStringIndex(text)
	if at == nil || slices.Contains(sig.Names(), "Input") {
		return text
	}
	return outputLabel.Split(text[at[1]:], 2)[0]
}

// plainPunctuation undoes, outside strings, what an input method or a web page does to punctuation.
// Odd quotes are refused, since they could as well belong to the text.
func plainPunctuation(text string) (_ string, err error) {
	text = stringOrMark.ReplaceAllStringFunc(text, func(found string) string {
		if plain, ok := plainMarks[found]; ok {
			return plain
		}
		if err == nil && strings.Contains(oddQuotes, found) {
			err = fmt.Errorf(`the input has %s, a curly or other odd quote; put text in straight ones, as in "a"`, found)
		}
		return found
	})
	return text, err
}

// object reads an input that is written as a mapping.
func (r *reader) object(text string) (*yaml.Node, error) {
	if v := value.Null; json.Unmarshal([]byte(text), &v) == nil {
		text = string(v) // without the escapes that yaml.v3 lacks
	}
	switch root := r.parse([]byte(text)); {
	case len(r.salvaged) > 0 || root == nil && r.broken:
		return nil, errors.New("the input is not JSON")
	case root == nil:
		return nil, errors.New(r.problems[0].Message)
	default:
		return root, nil
	}
}

// foreignNulls makes null of Python's None and Go's nil in a tree, and refuses them elsewhere.
func (r *reader) foreignNulls(n *yaml.Node, p Param) {
	for _, item := range n.Content {
		r.foreignNulls(item, p)
	}
	if !isPlain(n) || n.Value != "None" && n.Value != "nil" {
		return
	}
	switch p.Type.Leaf().Kind {
	case Tree:
		n.Tag = nullTag
	case String:
		r.fail(posOf(n), `%s has %s without quotes, which could be a word or no value; write "%[2]s" for the word, or "" for no text`, p.Name, n.Value)
	default:
		r.fail(posOf(n), "%s has %s, which stands only for a missing node of a tree; write a value of the type %s", p.Name, n.Value, p.Type.Go)
	}
}
