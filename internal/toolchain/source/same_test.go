package source_test

import (
	"testing"

	"github.com/kata/kata/internal/toolchain/source"
)

func TestSameText(t *testing.T) {
	const file = "// 所有子集 in order\nx := 1\n"
	for other, want := range map[string]bool{
		"// 所有\r\n\t// 子集 in\r\n// order\r\n\r\nx  :=  1": true,
		"// 所有子集 in order\nx := 2\n":                      false,
		"// 所有子集 in order\n// x := 1\n":                   false,
		"// 所有子集 in order, I think\nx := 1\n":             false,
	} {
		if got := source.SameText([]byte(file), []byte(other)); got != want {
			t.Errorf("SameText with %q = %v, want %v", other, got, want)
		}
	}
}
