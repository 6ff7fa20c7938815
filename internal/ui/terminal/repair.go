package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
)

// guiltyLine shows the line of a failure, how sure it is, and where the run ended if that is elsewhere.
func (st Style) guiltyLine(code sources, f *judge.Failure) []string {
	lines := st.excerpt(code, f.At, f.Remark)
	if f.Lead && f.At.Line > 0 {
		lines = append(lines, "This line is only a lead: the mistake may be elsewhere.")
	}
	if at := f.CrashedAt; at.Line > 0 && !at.SameLine(f.At) {
		ended := "It was stopped on "
		if f.Cause == judge.Panic {
			ended = "It crashed on "
		}
		lines = slices.Concat(lines, []string{ended + code.lineName(at, f.At) + ":"}, st.listing(code, at, 0))
	}
	return lines
}

// proof tells what a repair shows, and keeps the change itself back.
// A change is at a line and not on it, as it may add a statement beside it.
func proof(code sources, f *judge.Failure) (sentences []string) {
	r := f.Repair
	if r == nil {
		return nil
	}
	first, last := r.At[0], r.At[len(r.At)-1]
	where, pass := "at "+code.lineName(first, f.At), fmt.Sprintf("all %s pass.", prose.Plural(r.Cases, "case"))
	if r.Side != "" { // the line itself may be sound
		where = "just " + string(r.Side) + " " + code.lineName(first, f.At)
	} else if first.SameLine(f.At) && first.SameLine(last) {
		where = "here"
	}
	var outcome string
	switch {
	case r.Spreads != nil && len(r.At) == 1:
		outcome = "A change " + where + ", with other lines changed to match, makes " + pass
	case r.Side != "":
		outcome = "Adding code " + where + " makes " + pass
	case len(r.At) == 1:
		outcome = "One change " + where + " makes " + pass
	case len(r.At) > 2:
		outcome = fmt.Sprintf("The same change in %d places, the first %s and the last at %s, makes %s", len(r.At), where, code.lineName(last, f.At), pass)
	case first.SameLine(last):
		outcome = "Two changes " + where + " together make " + pass
	case last.SameLine(f.At):
		outcome = "Two changes, here and " + where + ", together make " + pass
	case first.SameLine(f.At):
		outcome = "Two changes, here and at " + code.lineName(last, f.At) + ", together make " + pass
	default:
		outcome = "Two changes, " + where + " and at " + code.lineName(last, f.At) + ", together make " + pass
	}
	switch kind := r.Mistake.Headline(); {
	case f.Cause.Deep(): // which names the mistake already
		sentences = []string{outcome}
	case len(r.At) == 2:
		sentences = []string{"A mistake here: " + kind + ".", outcome}
	case (r.Mistake == judge.MissingStatement || r.Mistake == judge.MissingGuard) && len(r.At) == 1 && r.Spreads == nil:
		sentences = []string{strings.ToUpper(kind[:1]) + kind[1:] + ", and belongs " + where + ".", "One addition makes " + pass}
	default:
		sentences = []string{"The mistake: " + kind + ".", outcome}
	}
	if len(r.Spreads) > 1 {
		sentences = append(sentences, "Other lines have to change to match them.")
	} else if r.Spreads != nil && len(r.At) > 1 {
		sentences = append(sentences, "Other lines have to change to match the one at "+code.lineName(r.Spreads[0], f.At)+".")
	}
	if len(r.Mends) == 2 && r.Mends[0] != r.Mends[1] {
		for i, at := range r.At {
			if !at.SameLine(f.At) {
				sentences = append(sentences, "At "+code.lineName(at, f.At)+", "+r.Mends[i].Headline()+".")
			} else if r.Mends[i] != r.Mistake {
				sentences = append(sentences, "Also here: "+r.Mends[i].Headline()+".")
			}
		}
	}
	if r.Undoes != nil && !(f.Cause == judge.MissingUndo && len(r.Undoes) == 1) { // which its remark has named
		sentences = append(sentences, "The repair adds an undo for "+prose.List(r.Undoes)+".")
	}
	if others := r.Alternatives(); others != nil {
		sentences = append(sentences, "A change at "+code.lineName(others[0], f.At)+" also passes them.")
	}
	return sentences
}

// lineName names the line of a place, and its file if that is not the one shown.
func (s sources) lineName(at, shown judge.Place) string {
	if at.File != shown.File {
		return s.position(at.File, at.Line, 0)
	}
	return "line " + strconv.Itoa(at.Line)
}

// reveal returns the command that gives the check r again, with its repair.
func (asked Request) reveal(r *check.Result) []string {
	words := append([]string{"kata", "check", asked.Kata}, asked.Flags...)
	if r.Fresh != nil && r.Fresh.Judged > 0 {
		words = append(words, "--fresh", strconv.Itoa(r.Fresh.N), "--seed", strconv.FormatUint(r.Fresh.Seed, 10))
	}
	return append(words, "--reveal")
}

// Revealed shows the repair as a diff, or says that there is none. It is empty unless that was asked for.
func (st Style) Revealed(r *check.Result, asked Request) string {
	switch {
	case !r.Reveal:
		return ""
	case r.Verdict == check.Pass:
		return indent("There is no repair to reveal, as it passes.")
	case r.Verdict != check.Fail:
		return indent("There is no repair to reveal until the solution is written and compiles.")
	case !r.Revealed():
		return indent("There is no repair to reveal, as kata could not write one that passes.")
	}
	var lines []string
	for line := range strings.Lines(r.Diff()) {
		colour := diffInks[line[0]]
		line = prose.Printable(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    "))
		if colour != "" {
			line = st.paint(colour, line)
		}
		lines = append(lines, line)
	}
	closing := "Your code is unchanged."
	if asked.Hinted {
		closing += " This counts as a hint."
	}
	return paragraphs([]string{indent(lines...), indent(closing)})
}

var diffInks = map[byte]ink{'-': red, '+': green, '@': faint}
