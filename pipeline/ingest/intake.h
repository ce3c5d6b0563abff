/* What the files of this stage share. Paths are relative to the federation folder. */
#ifndef PALMARES_INGEST_INTAKE_H
#define PALMARES_INGEST_INTAKE_H

#include "formats/yaml.h"
#include "ingest/ingest.h"
#include "ingest/receipt.h"

enum { INTAKE_LARGEST_FILE = 256 * 1024 * 1024, INTAKE_LONGEST_CELL = 1000 };

struct intake {
    struct work *work;
    struct findings *findings;
    const char *federation;
    const struct ingest_options *options;
    bool in_candidate;
    struct receipt receipt; /* of the submission being read */
    struct arena arena;
};

/* The path as the system needs it. It lives in the intake's arena. */
const char *intake_path(struct intake *intake, const char *path);

/* Reads a text file, gzipped or not, as UTF-8. Returns false after reporting why it cannot. */
bool intake_read_text(struct intake *intake, const char *path, struct buffer *text);

/* A YAML file whose root is a map, in the intake's arena; or NULL, after reporting why. */
const struct node *intake_read_yaml(struct intake *intake, const char *path);

/* Reads federation.yaml and the rulebook's file into the work's setting lines. */
bool intake_read_settings(struct intake *intake);

/* Reads the files of site/, if there is such a folder, into the attachments. */
void intake_read_attachments(struct intake *intake);

/* Reads every submission under results/. */
void intake_read_results(struct intake *intake);

#endif
