# make          builds the programs in build/bin, and installs nothing
# make demo     installs what is missing, builds, and publishes fixtures/demo
# make test     installs what is missing, builds, and runs the tests
# The other targets are in scripts/make/, a file for each job.

BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes
LANGUAGE = -std=c11 -D_GNU_SOURCE -Ipipeline
# No fused multiply-add, so that every processor rounds the formulas alike.
COMPILE = $(CC) $(LANGUAGE) -include base/banned.h -ffp-contract=off -pthread $(WARNINGS) \
	$(CPPFLAGS) $(CFLAGS) -MMD -MP
LIBRARIES = -Wl,--as-needed -lsqlite3 -lyaml -lcsv -lutf8proc -lzip -lexpat -lxlsxwriter -lxxhash -lz -lm
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread

VERSION := $(shell sed -n 's/.*PALMARES_VERSION "\(.*\)"/\1/p' pipeline/base/version.h)
SOURCES := $(sort $(shell find pipeline -name '*.c'))
EMBEDDED := $(sort $(shell find schema -type f))
COMMANDS := $(sort $(patsubst pipeline/commands/%_command.c,%,$(wildcard pipeline/commands/*_command.c)))
RULEBOOKS := $(sort $(subst -,_,$(basename $(notdir $(wildcard schema/rulebooks/*.yaml)))))
GENERATED := $(addprefix $(BUILD)/generated/,embedded.c commands.c rulebooks.c)
OBJECTS := $(SOURCES:%.c=$(BUILD)/obj/%.o) $(GENERATED:.c=.o)
LIBRARY := $(BUILD)/libpalmares.a
PROGRAMS := $(patsubst cmd/%.c,$(BUILD)/bin/%,$(wildcard cmd/*.c))

.PHONY: all clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAMS)

$(BUILD)/bin/%: $(BUILD)/obj/cmd/%.o $(LIBRARY)
	@mkdir -p $(@D)
	@echo "  LD  $@"
	@$(LINK) -o $@ $^ $(LIBRARIES) $(LDLIBS)

# Of two functions of one name in an archive, the linker would take either without a word.
$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) qcsD $@ $^
	@nm -gP --defined-only $@ | awk '$$2 ~ /^[BDRT]$$/ && seen[$$1]++ \
		{ print "defined twice: " $$1; twice = 1 } END { exit twice }'

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE) -c -o $@ $<

$(BUILD)/generated/%.o: $(BUILD)/generated/%.c
	@$(COMPILE) -c -o $@ $<

# Rewritten only when a file is added or removed, which no date of a file would show.
$(BUILD)/generated/files: FORCE
	@mkdir -p $(@D)
	@echo $(SOURCES) $(EMBEDDED) | cmp -s - $@ || echo $(SOURCES) $(EMBEDDED) >$@

$(BUILD)/generated/embedded.c: scripts/embed.sh $(EMBEDDED) $(BUILD)/generated/files
	@$< $(EMBEDDED) >$@

$(BUILD)/generated/commands.c: scripts/registry.sh $(BUILD)/generated/files
	@$< command commands/command.h $(COMMANDS) >$@

$(BUILD)/generated/rulebooks.c: scripts/registry.sh $(BUILD)/generated/files
	@$< rulebook rulebooks/rulebook.h $(RULEBOOKS) >$@

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard scripts/make/*.mk))
-include $(shell find $(BUILD)/obj $(BUILD)/generated -name '*.d' 2>/dev/null)
