//! How large a form may be. Each is far above real use and is stated in `docs/reference/form-keys.md`.

pub const YAML_DEPTH: usize = 32;
/// Nodes plus bytes of text in one file once its aliases are expanded, a node counting as 16.
pub const YAML_WEIGHT: usize = 8 << 20;
pub const INCLUDES: usize = 32;
pub const FIELDS: usize = 2_000;
/// Fields, with those of a repeating group counted once for each entry that it may have.
pub const SLOTS: usize = 9_999;
pub const ENTRIES: usize = 100;
pub const OPTIONS: usize = 1_000;
pub const OTHER_WORDS: usize = 20;
pub const RULES: usize = 20;
pub const STEPS: usize = 20;
pub const BODY_DEPTH: usize = 8;
pub const BODY_VALUES: usize = 1_000;
pub const LANGUAGES: usize = 20;
/// Options of a form with several languages, counted once for each.
pub const TRANSLATED_OPTIONS: usize = 100_000;
/// As many buttons as fit in a message beside Skip and Back.
pub const RATING_VALUES: i64 = 20;

pub const NAME_LENGTH: usize = 64;
pub const LABEL_LENGTH: usize = 200;
pub const TEXT_LENGTH: usize = 4_000;

/// A compiled pattern above this many bytes counts against [`LARGE_PATTERNS`].
pub const SMALL_PATTERN_BYTES: usize = 128 << 10;
pub const LARGE_PATTERNS: usize = 16;
pub const PATTERNS: usize = FIELDS;

/// What anybody can type into one Discord message.
pub const MIN_LENGTH: usize = 2_000;

pub const DEFAULT_FILES: usize = 10;
pub const FILES: usize = 25;
/// A `max_size` below this has lost its unit.
pub const SMALLEST_FILE_BYTES: u64 = 1 << 10;
pub const DEFAULT_FILE_BYTES: u64 = 10 << 20;
pub const FILE_BYTES: u64 = 25 << 20;

pub const EXPRESSION_DEPTH: usize = 200;
/// Steps and list items that one run of one expression may use.
pub const FUEL: usize = 100_000;
pub const RESULT_BYTES: usize = 32_000;

pub const MISTAKES: usize = 100;
pub const WARNINGS: usize = 1_000;
