package grade

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/toolchain/source"
)

func TestRefusedImports(t *testing.T) {
	for want, paths := range map[bool]string{
		true: `os/exec os/signal os/user net net/http net/http/pprof net/rpc syscall unsafe C plugin runtime/cgo runtime/debug
			embed crypto/tls log/syslog go/build os//exec ./os/exec github.com/kata/kata/internal/judge/worker`,
		false: `fmt os bufio runtime net/netip net/url slices container/heap math/rand/v2 sync time reflect crypto/sha256 testing`,
	} {
		for path := range strings.FieldsSeq(paths) {
			if got := (Policy{}).refuses(path); got != want {
				t.Errorf("refuses(%q) = %v", path, got)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		name   string
		policy Policy
		text   string
		want   string // the start of each refusal
	}{
		{"renamed, dotted, raw and escaped", Policy{}, "import (x \"net\"\n. `syscall`\n_ \"uns\\x61fe\")", `import "net"; import "syscall"; import "unsafe"`},
		{"before bad syntax", Policy{}, "import \"net\"\nfunc {", `import "net"`},
		{"allowing a package is not allowing its tree", Policy{Allow: []string{"net"}}, `import ("net"; "net/http")`, `import "net/http"`},
		{"directives", Policy{Allow: []string{"unsafe"}}, "import _ \"unsafe\"\n//go:linkname f g\n\t//go:embed\tx\r\n", "//go:linkname; //go:embed"},
		{"mere mentions", Policy{}, "// import \"net\" //go:embed x\n/*\n//go:embed x\n*/\nvar s = `\n//go:linkname f g`\n//go:noinline", ""},
		{"anything", Policy{Any: true}, "import \"net\"\n//go:embed x", ""},
	} {
		var got []string
		for _, d := range test.policy.refusals([]source.File{{Name: "a.go", Data: []byte("package p\n" + test.text)}}) {
			got = append(got, strings.TrimSuffix(d.Message, " is not allowed in a graded solution"))
		}
		if got := strings.Join(got, "; "); got != test.want {
			t.Errorf("%s: refused %q, want %q", test.name, got, test.want)
		}
	}
}
