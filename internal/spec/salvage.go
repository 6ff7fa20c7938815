package spec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

const notYAML = "not valid YAML"

var (
	yamlError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	// entry splits a line into its indentation and dashes, its key, and its value.
	entry      = regexp.MustCompile(`^( *(?:- +)*)(?:(\w+): +)?(\S.*)`)
	goKey      = regexp.MustCompile(`^(state|params|starts?|show|before|each|let|when|bound|take|choose|next|undo|accept|answer|finish|where|signature|helpers|valid|build)$`)
	oddSpace   = regexp.MustCompile(`^( *(?:-|(?:- )?\w+:)?)[\x{a0}\x{3000}]`)
	opensBlock = regexp.MustCompile(`[:-] +[|>][-+]? *$`)
)

// salvage explains why YAML cannot read r.lines, for yaml.v3 stops at the first fault and often
// blames the wrong line, or none. It puts a stand-in for each value at fault, and returns
// the documents if they can then be read, so that their other mistakes are found too.
func (r *reader) salvage() []*yaml.Node {
	r.broken = true
	if r.failLayout() {
		return nil
	}
	lines := slices.Clone(r.lines)
	budget := 4 * MaxBytes // each trial reads the file from its start
	fails := func(lines ...string) bool {
		text := strings.Join(lines, "\n")
		budget -= len(text)
		_, err := documents(text)
		return err != nil
	}
	for i, line := range r.lines {
		m := entry.FindStringSubmatch(line)
		if m == nil || m[2] == "" && !strings.Contains(m[1], "-") || budget < 0 || !fails(line) {
			continue
		}
		// The line may be sound where it stands: in a block, or naming an anchor.
		// It is at fault if the file up to the end of its value reads only without it.
		end, key := endOfValue(lines, i, len(m[1])), strings.TrimSuffix(line, m[3])
		if !fails(lines[:end]...) {
			continue
		}
		if lines[i] = key + `"?"`; fails(lines[:end]...) {
			lines[i] = line
			continue
		}
		r.failValue(Pos{i + 1, len(key) + 1}, m[2], strings.TrimSpace(m[3]))
		r.salvaged = append(r.salvaged, i+1)
	}
	docs, err := documents(strings.Join(lines, "\n"))
	if err != nil {
		r.failSyntax(err)
	}
	return docs
}

// endOfValue returns the index of the first line after the value that starts on line i.
func endOfValue(lines []string, i, indent int) int {
	for i++; i < len(lines); i++ {
		text := strings.TrimLeft(lines[i], " ")
		if text != "" && len(lines[i])-len(text) <= indent && !strings.ContainsAny(text[:1], "]}") {
			break
		}
	}
	return i
}

func (r *reader) failValue(pos Pos, key, text string) {
	switch {
	case goKey.MatchString(key):
		r.fail(pos, misreadGo, text)
	case strings.ContainsAny(text[:1], "[{"):
		r.fail(pos, "YAML cannot read %.60s; close each bracket, and put quotes around any Go or text inside that has [ ] { } , ! or :", text)
	default:
		r.fail(pos, "YAML cannot read %.60s; put all of it in one pair of quotes", text)
	}
}

// failLayout reports the faults that come from how a file was pasted or saved.
func (r *reader) failLayout() bool {
	before := len(r.problems)
	for i, line := range r.lines {
		text := strings.TrimLeft(line, " ")
		fail := func(skipped, message string) {
			r.fail(Pos{i + 1, utf8.RuneCountInString(skipped) + 1}, "%s: %s", notYAML, message)
		}
		switch m := oddSpace.FindStringSubmatch(line); {
		case !utf8.ValidString(line) || strings.Contains(line, "\x00"):
			fail("", "this line is not UTF-8 text; save the file as UTF-8")
			return true
		case strings.HasPrefix(line, "%YAML") && !slices.Contains(strings.Fields(line), "1.1"):
			fail("", "kata reads YAML 1.1 and 1.2, not the version that this %YAML line names; delete the line")
		case strings.HasPrefix(line, "%YAML") && !slices.ContainsFunc(r.lines[i:], func(l string) bool { return strings.HasPrefix(l, "---") }):
			fail("", "a %YAML line needs a line of --- after it; add that, or delete this one")
		case strings.HasPrefix(line, "```"):
			fail("", "this is a Markdown fence; delete the line")
		case strings.HasPrefix(text, "\t") && (text == line || i > 0 && opensBlock.MatchString(r.lines[i-1])):
			fail(strings.TrimSuffix(line, text), "a tab stands as indentation; use spaces")
		case m != nil:
			fail(m[1], "this is a no-break or wide space; type a plain one")
		}
	}
	return len(r.problems) > before
}

func (r *reader) failSyntax(err error) {
	line, message := 0, err.Error()
	if m := yamlError.FindStringSubmatch(message); m != nil {
		line, _ = strconv.Atoi(m[1])
		message = m[2]
	}
	r.problems = append(r.problems, Problem{Pos{line, 1}, notYAML + ": " + message + "; check the indentation, brackets and quotes from this line on"})
}
