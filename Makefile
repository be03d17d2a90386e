PREFIX ?= /usr/local
FUZZ_SECONDS ?= 600
SWIFT_FLAGS ?=
# The commit whose manual's programs must still work.
RELEASE ?= 0b23128
LINKPATH := .build/release/linkpath
LIBRARY := .build/release/libLinkPathC.so
VERSION := $(shell sed -n 's/.*linkPathVersion.*"\(.*\)"/\1/p' Sources/LinkPathCore/Version.swift)
NEED := .scripts/need
# A cached build plan would miss files that were added to this package since.
BESIDE := --disable-build-manifest-caching --package-path
EXAMPLE := swift run $(SWIFT_FLAGS) --scratch-path .build/examples $(BESIDE)

BUILD_PACKAGES := pkg-config libharfbuzz-dev libfreetype-dev libicu-dev libfontconfig-dev libcairo2-dev libgumbo-dev \
  libglib2.0-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libhyphen-dev libpng-dev libjpeg-dev libwebp-dev libgif-dev
TEST_PACKAGES := fontconfig fonts-noto-core fonts-noto-cjk fonts-liberation2 fonts-dejavu-core fonts-dejavu-extra \
  fonts-roboto-unhinted fonts-inter fonts-inter-variable fonts-open-sans fonts-firacode \
  fonts-lao fonts-tlwg-garuda-ttf fonts-tlwg-norasi-ttf hyphen-en-us hyphen-de unicode-data \
  poppler-utils python3-jsonschema

.PHONY: demo packages release library wheel web web-example test test-unicode test-newest test-browser test-examples \
  viewer test-viewer released test-manual test-c test-python test-bare-root test-web check-ios test-dist coverage \
  sanitize sanitize-quick fuzz fuzz-quick lint format bench install dist docs pictures record-chromium \
  record-pictures test-fonts test-images tables clean

demo: release
	$(LINKPATH) links Examples/post.md
	$(LINKPATH) render Examples/post.md -o .build/demo.png
	@echo; echo "The picture is .build/demo.png, and the command is $(LINKPATH)"

packages:
	@$(NEED) $(BUILD_PACKAGES)

release: packages
	swift build -c release $(SWIFT_FLAGS) --product linkpath

library: packages
	swift build -c release $(SWIFT_FLAGS) --product LinkPathC

wheel: library
	@$(NEED) python3 python3-venv
	.scripts/make-wheel

web:
	@$(NEED) wasi-libc libclang-rt-dev-wasm32 binaryen esbuild nodejs node-typescript zopfli
	.scripts/make-web $(VERSION)

web-example: web
	@$(NEED) python3
	@echo "Open http://localhost:8000/Examples/Web/"
	python3 -m http.server --bind 127.0.0.1 8000

test: packages
	@$(NEED) $(TEST_PACKAGES)
	swift test $(SWIFT_FLAGS)

test-unicode: packages
	@$(NEED) $(TEST_PACKAGES)
	LINKPATH_EVERY_CASE=1 swift test $(SWIFT_FLAGS) --filter UnicodeFileTests

test-newest: packages
	@$(NEED) $(TEST_PACKAGES)
	.scripts/test-newest $(SWIFT_FLAGS)

test-browser: packages
	@$(NEED) chromium
	swift test $(SWIFT_FLAGS) --filter aBrowser

test-examples: release
	@$(NEED) python3
	PATH="$(CURDIR)/.build/release:$$PATH" python3 Examples/HitServer/hit.py | diff Examples/HitServer/expected.txt -

viewer: packages
	@$(NEED) libsdl2-dev
	$(EXAMPLE) Examples/Viewer -c release viewer $(FILE)

test-viewer: packages
	@$(NEED) libsdl2-dev xvfb xauth xdotool xclip
	swift build $(SWIFT_FLAGS) --scratch-path .build/examples $(BESIDE) Examples/Viewer
	xvfb-run -a -s '-screen 0 900x900x24' Tests/Scripts/viewer .build/examples/debug/viewer

released:
	@rm -rf .build/released
	@if git cat-file -e $(RELEASE) 2>/dev/null; then \
	  mkdir -p .build/released && git archive $(RELEASE) README.md docs | tar -x -C .build/released; \
	else echo "This clone lacks $(RELEASE), so its manual is not tested."; [ "$(origin RELEASE)" = file ]; fi

test-manual: packages released
	@$(NEED) hyphen-en-us
	Tests/Scripts/manual

test-c: release library released
	@$(NEED) gcc g++ libgtk-4-dev xvfb xauth xdotool dbus at-spi2-core python3-pyatspi
	xvfb-run -a -s '-screen 0 500x600x24' dbus-run-session Tests/Scripts/c-library

test-python: wheel released
	Tests/Scripts/wheel .build/linkpath-*.whl

test-bare-root: wheel
	@$(NEED) debootstrap
	Tests/Scripts/bare-root .build/linkpath-*.whl

test-web: web release released
	@$(NEED) chromium chromium-driver firefox-esr webkit2gtk-driver xvfb xauth xdotool \
	  fonts-noto-mono python3 python3-venv
	xvfb-run -a -s '-screen 0 1280x1024x24' Tests/Scripts/web .build/linkpath-*.tgz

check-ios:
	.scripts/check-ios

test-dist: dist
	@$(NEED) zsh fish groff-base
	Tests/Scripts/deb .build/linkpath_*.deb

COVERED := .build/coverage/debug
# Only the toolchain's own llvm-cov can read its profiles.
SWIFT_TOOLS = $(dir $(realpath $(shell command -v swift)))
coverage: packages
	@$(NEED) $(TEST_PACKAGES)
	swift test --scratch-path .build/coverage --enable-code-coverage --disable-xctest
	$(SWIFT_TOOLS)/llvm-cov export --format lcov --instr-profile $(COVERED)/codecov/default.profdata \
	  $(COVERED)/LinkPathPackageTests.xctest --object $(COVERED)/linkpath | .scripts/coverage.py

ASAN_TESTS := LSAN_OPTIONS=suppressions=$(CURDIR)/Tests/Fixtures/leaks.txt \
  swift test --scratch-path .build/asan --sanitize address --disable-xctest
TSAN_TESTS := swift test --scratch-path .build/tsan --sanitize thread --disable-xctest --filter 'threadsShare|jobsKeep'
# The tests that write PDFs need whole stacks, which are slow, to tell cairo's own leak from one of ours.
sanitize: packages
	@$(NEED) $(TEST_PACKAGES)
	$(TSAN_TESTS)
	$(ASAN_TESTS) --skip DocumentTests
	ASAN_OPTIONS=fast_unwind_on_malloc=0 $(ASAN_TESTS) --filter DocumentTests

# The suites that go furthest into unsafe code and the C libraries.
sanitize-quick: packages
	@$(NEED) $(TEST_PACKAGES)
	$(TSAN_TESTS)
	$(ASAN_TESTS) --filter '\.(Stage|FontFormat|ColorGlyph|Image|HTML|Markup|Window|Chromium|JSON)Tests'

fuzz: packages
	.scripts/fuzz -max_total_time=$(FUZZ_SECONDS)

fuzz-quick: packages
	rm -rf .build/fuzz/seeds
	CORPUS=.build/fuzz/seeds .scripts/fuzz -seed=1 -runs=1000

lint: packages
	@$(NEED) shellcheck mypy flake8 clang-format libpango1.0-dev libgtk-4-dev g++ qt6-base-dev \
	  nodejs node-typescript eslint
	.scripts/lint

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests Examples Benchmarks Bindings

bench: release wheel
	@$(NEED) libpango1.0-dev g++ qt6-base-dev libegl1 libgl1 python3 python3-venv time $(TEST_PACKAGES)
	swift build -c release --scratch-path .build/bench $(BESIDE) Benchmarks
	python3 Benchmarks/run.py

install: release library
	install -Ds $(LINKPATH) "$(DESTDIR)$(PREFIX)/bin/linkpath"
	install -Dsm644 $(LIBRARY) "$(DESTDIR)$(PREFIX)/lib/liblinkpath.so.1"
	ln -sf liblinkpath.so.1 "$(DESTDIR)$(PREFIX)/lib/liblinkpath.so"
	install -Dm644 Bindings/C/Header/include/linkpath.h "$(DESTDIR)$(PREFIX)/include/linkpath.h"
	sed 's|@PREFIX@|$(PREFIX)|; s|@VERSION@|$(VERSION)|' Bindings/C/linkpath.pc.in \
	  | install -Dm644 /dev/stdin "$(DESTDIR)$(PREFIX)/lib/pkgconfig/linkpath.pc"
	.scripts/install-extras $(LINKPATH) "$(DESTDIR)$(PREFIX)/share"
	if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ]; then ldconfig; fi

dist: release
	@$(NEED) dpkg-dev
	.scripts/make-deb

docs: packages
	.scripts/make-docs

pictures: release
	@$(NEED) webp libsdl2-dev
	swift build -c release --scratch-path .build/examples $(BESIDE) Examples/Viewer --product record
	.scripts/make-pictures

record-chromium:
	@$(NEED) chromium fonts-noto-cjk python3
	.scripts/record_chromium.py

record-pictures: packages
	LINKPATH_RECORD=1 swift test $(SWIFT_FLAGS) --filter 'ReferencePictureTests|CardReferenceTests'

test-fonts:
	@$(NEED) python3-fonttools python3-brotli
	/usr/bin/python3 .scripts/make_test_fonts.py

test-images:
	@$(NEED) python3-pil imagemagick
	.scripts/make_test_images.py

tables:
	@$(NEED) publicsuffix python3
	.scripts/generate_tables.py

clean:
	rm -rf .build
