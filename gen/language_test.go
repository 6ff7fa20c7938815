package gen_test

import (
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// inChinese returns s with Chinese for all of its author's words.
func inChinese(s *spec.Spec) *spec.Spec {
	s = withText(*s, "已选的数字")
	s.Language, s.Track, s.Memo.About = "zh", "回溯", "剩下的数字"
	s.Node.Skip = slices.Clone(s.Node.Skip)
	for i := range s.Node.Skip {
		s.Node.Skip[i].Why = "已经走过"
	}
	return s
}

// words splits Go into its comments and strings, and the rest.
func words(data []byte) (prose string, rest []string) {
	for t := range source.Tokens(data, scanner.ScanComments) {
		if t.Kind == token.COMMENT || t.Kind == token.STRING {
			prose += t.Literal + "\n"
		} else {
			rest = append(rest, t.Kind.String()+t.Literal)
		}
	}
	return prose, rest
}

var twoWords = regexp.MustCompile(`.*[A-Za-z]{2,} [a-z]{2,}.*`)

func TestChineseChangesEveryWordAndNoCode(t *testing.T) {
	for _, s := range append(specs(t), load(t, builtIn)...) {
		own := s.Path.State.Text + s.Choices.Before.Text + s.Choices.Let.Text + s.Choices.Choose.Text + s.Helpers.Text // with the author's comments
		for _, level := range gen.Levels {
			_, want := words(skeleton(t, s, level))
			prose, got := words(skeleton(t, inChinese(s), level))
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s, %s: the code differs (-en +zh):\n%s", s.ID, level, diff)
			}
			if left := slices.DeleteFunc(twoWords.FindAllString(prose, -1), func(line string) bool { return strings.Contains(own, line) }); len(left) > 0 {
				t.Errorf("%s, %s: English is left: %q", s.ID, level, left)
			}
		}
		withoutCode := regexp.MustCompile("(?s)```.*```|`[^`]*`|\n    [^\n]*|LeetCode|[a-z]-[a-z]").ReplaceAllString(gen.Statement(inChinese(s)), "")
		if left := regexp.MustCompile(`.*[a-z]{2,}.*`).FindAllString(withoutCode, -1); left != nil {
			t.Errorf("%s: English is left in the README: %q", s.ID, left)
		}
	}
}

func TestChineseSkeleton(t *testing.T) {
	s := inChinese(walks(t, ""))
	for level, parts := range map[gen.Level][]string{
		gen.Worked: {"// 路径：已选的数字。\n", "// 选择列表：", "// 结束条件："},
		gen.Guided: {`todo("记录答案"`, `panic("TODO: " + what)`},
		gen.Frame:  {`todo("遍历选择列表")`},
		gen.Blank:  {`panic("TODO: 实现 ` + s.Signature.Name + `")`},
	} {
		for _, part := range parts {
			if got := string(skeleton(t, s, level)); !strings.Contains(got, part) {
				t.Errorf("%s lacks %q:\n%s", level, part, got)
			}
		}
	}
}
