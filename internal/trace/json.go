package trace

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"regexp"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/value"
)

type jsonHead struct {
	Kata         string        `json:"kata"`
	Model        bool          `json:"model"`
	Input        value.Value   `json:"input,omitempty"`
	Calls        int           `json:"calls"`
	Truncated    bool          `json:"truncated"`
	Answers      int           `json:"answers"`
	AnswersShown int           `json:"answers_shown"`
	CutBy        []probe.Limit `json:"cut_by,omitempty"`
	MaxDepth     int           `json:"max_depth"`
	MaxNodes     int           `json:"max_nodes"`
	Files        []string      `json:"files,omitempty"`
	Path         string        `json:"path,omitempty"`
	Result       value.Value   `json:"result,omitempty"`
	Crash        *jsonCrash    `json:"crash,omitempty"`
	Reason       string        `json:"reason,omitempty"`
}

type jsonCrash struct {
	Cause   judge.Cause `json:"cause"`
	Message string      `json:"message"`
	File    string      `json:"file,omitempty"`
	Line    int         `json:"line,omitempty"`
}

type jsonEvent struct {
	*Event
	State value.Value `json:"state"`
}

// IsJSON reports whether text starts as that of WriteJSON does.
func IsJSON(text []byte) bool {
	return regexp.MustCompile(`\A\{"kata":"[^"]*","model":(true|false),"input":`).Match(text)
}

// WriteJSON writes what kata trace --format json prints. Each event repeats the
// whole state, so they are written one by one. noTree, if not empty, says why there are none.
func (t *Trace) WriteJSON(w io.Writer, noTree string) error {
	out := bufio.NewWriter(w) // keeps its first error for Flush
	head, err := marshal(t.head(noTree))
	if err != nil {
		return err
	}
	out.Write(bytes.TrimSuffix(head, []byte("}")))
	out.WriteString(`,"events":[`)
	separator := "\n"
	for e, state := range t.States() {
		plain := *e
		plain.Args, plain.Choice, plain.Changed, plain.Value = e.Args.Unlabelled(), e.Choice.Unlabelled(), e.Changed.Unlabelled(), e.Value.Unlabelled()
		line, err := marshal(jsonEvent{&plain, state.Unlabelled()})
		if err != nil {
			return err
		}
		out.WriteString(separator)
		out.Write(line)
		separator = ",\n"
	}
	out.WriteString("]}\n")
	return out.Flush()
}

func (t *Trace) head(noTree string) jsonHead {
	head := jsonHead{
		Kata: t.Rules.Kata, Model: t.Model, Input: t.Input, Calls: t.Calls, Truncated: t.Truncated,
		Answers: t.Answers, AnswersShown: t.Shown(Answer), CutBy: t.cutBy(),
		MaxDepth: t.Limits.Depth, MaxNodes: t.Limits.Nodes, Path: t.Path, Result: t.Result, Reason: noTree,
	}
	for _, file := range t.Files {
		head.Files = append(head.Files, file.Name)
	}
	if f := t.Crash; f != nil {
		head.Crash = &jsonCrash{f.Cause, f.Summary, f.At.File, f.At.Line}
	}
	return head
}

// marshal leaves a condition such as a < b && c readable.
func marshal(v any) ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSpace(b.Bytes()), err
}
