package wrap

import (
	"slices"
	"testing"
)

func TestLines(t *testing.T) {
	for text, want := range map[string][]string{
		"":               {""},
		"one two three":  {"one two", "three"},
		"return -1":      {"return", "-1"},
		"a n-queens":     {"a", "n-queens"},
		"返回所有可能的子集":      {"返回所有", "可能的子", "集"},
		"有 n 个人送礼物":      {"有 n 个", "人送礼物"},
		"返回子集。再排序":       {"返回子", "集。再排", "序"},
		"求解它“子集”":        {"求解它", "“子集”"},
		"调用 backtrack":   {"调用", "backtrac", "k"},
		" abcdefgh":      {" abcdefg", "h"},
		"\x1b[1ma b c d": {"\x1b[1ma b c d"},
	} {
		if got := Lines(text, 8); !slices.Equal(got, want) {
			t.Errorf("Lines(%q) = %q, want %q", text, got, want)
		}
	}
}
