//go:build full

package page_test

import (
	"bytes"
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/ui/page"
)

// launch starts a headless Chromium that lasts as long as the test.
func launch(t testing.TB) context.Context {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal("the page is tested in Chromium, and no chromium is on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true))
	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// A tab shows one trace.
type tab struct {
	t   testing.TB
	ctx context.Context
}

// open shows tr in the browser. The test fails if the page makes a request, throws or logs anything.
func open(t testing.TB, browser context.Context, tr *trace.Trace) tab {
	var html bytes.Buffer
	if err := page.Write(&html, tr); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "trace.html")
	if err := os.WriteFile(file, html.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}

	ctx, cancel := context.WithCancel(browser)
	p := tab{t, ctx}
	var mu sync.Mutex
	var requests, complaints []string
	err := chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			requests = append(requests, e.Request.URL)
		case *runtime.EventExceptionThrown:
			complaints = append(complaints, e.ExceptionDetails.Exception.Description)
		case *runtime.EventConsoleAPICalled:
			complaints = append(complaints, "console."+string(e.Type))
		case *log.EventEntryAdded:
			complaints = append(complaints, e.Entry.Text)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		defer cancel()
		p.settle()
		mu.Lock()
		defer mu.Unlock()
		if requests := slices.Compact(requests); len(requests) != 1 { // a reload asks for the page again
			t.Errorf("requests: %q, want only the page itself", requests)
		}
		if complaints != nil {
			t.Errorf("in the console: %q", complaints)
		}
	})
	p.scheme("light")
	p.do(chromedp.EmulateViewport(1280, 760), chromedp.Navigate(address.String()))
	return p
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
}

func (p tab) press(keys string) { p.do(chromedp.KeyEvent(keys)) }

func (p tab) click(id string) { p.do(chromedp.Click(chromedp.ID(id))) }

func (p tab) scheme(name string) {
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}},
	})
	if err != nil {
		p.t.Fatal(err)
	}
}

func eval[T any](p tab, script string) T {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("%s: %v", script, err)
	}
	return result
}

// until waits for a frame in which condition holds.
func (p tab) until(condition string) {
	p.t.Helper()
	eval[bool](p, `(async () => { do await new Promise(requestAnimationFrame); while (!(`+condition+`)); return true })()`)
}

// settle waits until the camera is at rest and the tree is painted.
func (p tab) settle() { p.until(`typeof player === "undefined" || !player?.frame`) }

// want checks the value of a script, as JavaScript writes it.
func (p tab) want(script, want string) {
	p.t.Helper()
	if got := eval[string](p, "String("+script+")"); got != want {
		p.t.Errorf("%s\n got %q\nwant %q", script, got, want)
	}
}

// shows checks the text of the elements that match a selector, joined by bars.
func (p tab) shows(selector, want string) {
	p.t.Helper()
	p.want(`[...document.querySelectorAll("`+selector+`")].map(e => e.textContent.trim()).join("|")`, want)
}
