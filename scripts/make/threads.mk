# make check-threads    a first run and a corrected one on four threads, under ThreadSanitizer

THREADS = $(BUILD)/threads
# Without address randomisation, which newer kernels spread wider than the sanitizer allows.
THREADED = $(shell setarch -R true 2>/dev/null && echo setarch -R) $(THREADS)/bin/palmares --quiet
TRIED = $(THREADS)/federation -o $(THREADS)/out --as-of 2026-03-01 --jobs 4

.PHONY: check-threads

# 51,000 games are just enough for every stage to use its threads.
check-threads:
	@$(MAKE) $(PARALLEL) --silent BUILD=$(THREADS) CFLAGS='-O1 -g -fsanitize=thread' \
		$(THREADS)/bin/palmares >/dev/null
	@rm -rf $(THREADS)/federation $(THREADS)/out
	scripts/bench/federations.py $(THREADS)/federation 51000
	$(THREADED) tables $(TRIED)
	@rm -rf $(THREADS)/federation $(THREADS)/out
	cp -r fixtures/demo $(THREADS)/federation
	printf 'precompress: true\nbase_url: https://example.org/\n' >>$(THREADS)/federation/federation.yaml
	$(THREADED) run $(TRIED)
	sed -i '2s/^1,/1,Z/' $(THREADS)/federation/players.csv
	$(THREADED) run $(TRIED)
