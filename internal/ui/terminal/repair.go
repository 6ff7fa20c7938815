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
func proof(code sources, f *judge.Failure) (sentences []string) {
	r := f.Repair
	if r == nil {
		return nil
	}
	pass := fmt.Sprintf("all %s pass.", prose.Plural(r.Cases, "case"))
	switch len(r.Changes) {
	case 1:
		sentences = oneChange(code, f, pass)
	case 2:
		sentences = twoChanges(code, f, pass)
	default:
		first, last := r.Changes[0], r.Changes[len(r.Changes)-1]
		sentences = naming(f, fmt.Sprintf("The same change in %d places, the first %s and the last %s, makes %s",
			len(r.Changes), code.atLine(first, f.At), code.atLine(last, f.At), pass))
		if slices.ContainsFunc(r.Changes, func(c judge.Change) bool { return c.Spreads }) {
			sentences = append(sentences, "Other lines have to change to match.")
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

// naming puts the name of the mistake before a sentence, unless the cause has named it.
func naming(f *judge.Failure, outcome string) []string {
	if f.Cause.Deep() {
		return []string{outcome}
	}
	return []string{"The mistake: " + f.Repair.Mistake.Headline() + ".", outcome}
}

func oneChange(code sources, f *judge.Failure, pass string) []string {
	c := f.Repair.Changes[0]
	switch where := code.where(c, f.At); {
	case c.Spreads:
		return naming(f, "A change "+where+", with other lines changed to match, makes "+pass)
	case !f.Cause.Deep() && (c.Mends == judge.MissingStatement || c.Mends == judge.MissingGuard):
		return []string{capital(c.Mends.Headline()) + ", and belongs " + where + ".", "One addition makes " + pass}
	case c.Side != "":
		return naming(f, "Adding code "+where+" makes "+pass)
	default:
		return naming(f, "One change "+where+" makes "+pass)
	}
}

func twoChanges(code sources, f *judge.Failure, pass string) (sentences []string) {
	shown, other := f.Repair.Changes[0], f.Repair.Changes[1]
	if other.At.SameLine(f.At) && (!shown.At.SameLine(f.At) || shown.Mends != f.Repair.Mistake) {
		shown, other = other, shown
	}
	here, there := code.where(shown, f.At), code.where(other, f.At)
	if !f.Cause.Deep() {
		sentences = []string{"A mistake " + here + ": " + shown.Mends.Headline() + "."}
	}
	if here == there {
		sentences = append(sentences, "Two changes "+here+" together make "+pass)
	} else {
		sentences = append(sentences, "Two changes, "+here+" and "+there+", together make "+pass)
	}
	if shown.Mends != other.Mends {
		if f.Cause.Deep() && (!shown.At.SameLine(f.At) || shown.Mends != f.Repair.Mistake) {
			sentences = append(sentences, capital(here)+", "+shown.Mends.Headline()+".")
		}
		if here == there {
			sentences = append(sentences, "Also "+there+": "+other.Mends.Headline()+".")
		} else {
			sentences = append(sentences, capital(there)+", "+other.Mends.Headline()+".")
		}
	}
	switch {
	case shown.Spreads && other.Spreads:
		sentences = append(sentences, "Other lines have to change to match both.")
	case shown.Spreads:
		sentences = append(sentences, "Other lines have to change to match the change "+here+".")
	case other.Spreads:
		sentences = append(sentences, "Other lines have to change to match the change "+there+".")
	}
	return sentences
}

func capital(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }

// where tells the place of a change, which is "here" on the line that is shown.
func (s sources) where(c judge.Change, shown judge.Place) string {
	if c.Side == "" && c.At.SameLine(shown) {
		return "here"
	}
	return s.atLine(c, shown)
}

// atLine puts a change at a line and not on it, and beside it if it only adds lines: the line itself may be sound.
func (s sources) atLine(c judge.Change, shown judge.Place) string {
	if c.Side != "" {
		return "just " + string(c.Side) + " " + s.lineName(c.At, shown)
	}
	return "at " + s.lineName(c.At, shown)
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
