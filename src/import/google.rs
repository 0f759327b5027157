//! The body of Google Forms' `forms.get`.

use serde_json::{Value as Json, json};

use super::{
    ImportError, Locator,
    block::Block,
    condition::{Predicate, Scale, TestedField},
    draft::FormDraft,
    items,
    jumps::{END, JumpRoute},
    string, within_limit, words,
};
use crate::form::limits;

const FILE_TYPES: [(&str, &[&str]); 8] = [
    ("DOCUMENT", &["doc", "docx", "odt", "rtf", "txt"]),
    ("PRESENTATION", &["ppt", "pptx", "odp"]),
    ("SPREADSHEET", &["xls", "xlsx", "ods", "csv"]),
    ("DRAWING", &["svg", "png"]),
    ("PDF", &["pdf"]),
    ("IMAGE", super::IMAGES),
    ("VIDEO", super::VIDEOS),
    ("AUDIO", super::SOUNDS),
];

#[derive(Default)]
struct GoogleImporter<'a> {
    draft: FormDraft,
    route: JumpRoute,
    /// The id of each section; the first has none.
    sections: Vec<&'a str>,
    /// The jumps of the current section, those of its last question first.
    jumps: Vec<(Predicate, usize)>,
}

pub fn read(form: &Json) -> Option<Result<FormDraft, ImportError>> {
    let has_items = form["items"].is_array() && form.get("formId").is_some();
    (has_items || form["info"]["title"].is_string() && form.get("paths").is_none())
        .then(|| import(form))
}

fn import(form: &Json) -> Result<FormDraft, ImportError> {
    let (all, top) = (items(&form["items"]), Locator::default());
    let rows = |item: &Json| items(&item["questionGroupItem"]["questions"]).len().max(1);
    within_limit(all.iter().map(rows).sum())?;
    let breaks = all
        .iter()
        .filter(|item| item.get("pageBreakItem").is_some());
    let mut importer = GoogleImporter {
        sections: [""]
            .into_iter()
            .chain(breaks.map(|it| string(&it["itemId"])))
            .collect(),
        ..GoogleImporter::default()
    };
    let (info, draft) = (&form["info"], &mut importer.draft);
    draft.title = string(info.get("title").unwrap_or(&info["documentTitle"])).to_owned();
    draft.description = words::tidy(string(&info["description"]));
    draft.start_group(&top, "questions", &Json::Null);
    if ["VERIFIED", "RESPONDER_INPUT"].contains(&string(&form["settings"]["emailCollectionType"])) {
        let email = Block::field(&top, &draft.claim("email"), "email");
        draft.add(email);
    }
    let is_text = |item: &Json| {
        item["questionItem"]["question"]
            .get("textQuestion")
            .is_some()
    };
    if all.iter().any(is_text) {
        let reason = "Google leaves validation out of this file, so numbers and email addresses \
                      are asked as plain text; set their `type`";
        draft.omit(&top, reason);
    }
    importer.route.arrive(|always| always);
    for (item, position) in all.iter().zip(1..) {
        importer.item(item, &Locator::titled("item", position, &item["title"]));
    }
    let mut groups = importer.draft.groups.iter();
    if groups.any(|it| it.heading.when != Predicate::ALWAYS) {
        let reason = "Google leaves \"after this section, go to\" out of this file, so each \
                      section runs on into the next; check the `when` of each group";
        importer.draft.omit(&top, reason);
    }
    Ok(importer.draft)
}

impl GoogleImporter<'_> {
    fn item(&mut self, item: &Json, origin: &Locator) {
        let [title, help] =
            ["title", "description"].map(|key| words::literal(&words::tidy(string(&item[key]))));
        let grid = &item["questionGroupItem"];
        let pictures = [
            item.get("imageItem"),
            item.get("videoItem"),
            item["questionItem"].get("image"),
            grid.get("image"),
        ];
        if pictures.iter().any(Option::is_some) {
            self.draft.omit(origin, "its picture or video is left out");
        }
        if item.get("pageBreakItem").is_some() {
            self.route.leave(std::mem::take(&mut self.jumps));
            let reached = self.route.arrive(|reached| reached);
            let name = if title.is_empty() {
                "section".into()
            } else {
                words::name(&title)
            };
            self.draft.start_group(origin, &name, &json!(title)).when = reached;
            self.note(origin, "", &help);
        } else if let Some(question) = item["questionItem"].get("question") {
            self.question(origin, question, &question["choiceQuestion"], &title, &help);
        } else if grid.is_object() {
            for row in items(&grid["questions"]) {
                let own = words::literal(&words::tidy(string(&row["rowQuestion"]["title"])));
                let title = format!("{title} [{own}]");
                self.question(origin, row, &grid["grid"]["columns"], title.trim(), &help);
            }
        } else if ["textItem", "imageItem", "videoItem"]
            .iter()
            .any(|it| item.get(it).is_some())
        {
            let link = string(&item["videoItem"]["video"]["youtubeUri"]);
            self.note(origin, &title, format!("{help}\n{link}").trim());
        } else {
            self.draft
                .omit(origin, "it is left out, because its kind is not known");
        }
    }

    fn note(&mut self, origin: &Locator, title: &str, text: &str) {
        if !title.is_empty() || !text.is_empty() {
            let mut note = Block::field(origin, &self.draft.claim("note"), "note");
            note.explain(title, text);
            self.draft.add(note);
        }
    }

    fn question(
        &mut self,
        origin: &Locator,
        question: &Json,
        choice: &Json,
        title: &str,
        help: &str,
    ) {
        let wish = match title.strip_suffix(']').and_then(|it| it.rsplit_once('[')) {
            Some((_, row)) if question.get("rowQuestion").is_some() => row,
            _ => title,
        };
        let mut field = Block::field(origin, &self.draft.claim(&words::name(wish)), "text");
        let required = question["required"] == true;
        if choice.is_object() {
            self.choice(&mut field, choice, required);
        } else {
            set_type(&mut field, question);
        }
        if question.get("grading").is_some() {
            field.omit("its points and right answers are left out");
        }
        field.explain(title, help);
        field.require(required);
        self.draft.add(field);
    }

    fn choice(&mut self, field: &mut Block, choice: &Json, required: bool) {
        let (others, listed): (Vec<_>, Vec<_>) = items(&choice["options"])
            .iter()
            .partition(|it| it["isOther"] == true);
        let mut values = words::distinct(listed.iter().map(|it| string(&it["value"])));
        field.set("options", values.clone());
        if !others.is_empty() {
            self.draft.allow_other(field, &mut values);
        }
        if choice["type"] == "CHECKBOX" || values.len() > limits::OPTIONS {
            return field.set("type", "multi_choice");
        }
        field.set("type", "choice");
        let other = values
            .iter()
            .position(|value| value.eq_ignore_ascii_case("other"));
        let subject = TestedField::new(field.text("name"), Scale::OneOf(values));
        self.route.asks(&subject, required);
        let here = self.draft.groups.len() - 1;
        let mut jumps = Vec::new();
        for (index, option) in listed
            .into_iter()
            .enumerate()
            .chain(other.zip(others.first().copied()))
        {
            let section = option["goToSectionId"].as_str();
            let target = match (section, string(&option["goToAction"])) {
                (Some(id), _) => self
                    .sections
                    .iter()
                    .position(|it| *it == id)
                    .filter(|to| *to > here),
                (_, "SUBMIT_FORM") => Some(END),
                (_, "NEXT_SECTION") => Some(here + 1),
                (_, "RESTART_FORM") => None,
                _ => continue,
            };
            match target {
                Some(target) => jumps.push((subject.picked(index), target)),
                None => field.omit(format!(
                    "the jump from {:?} is left out, because it leads to no later section",
                    subject.options()[index]
                )),
            }
        }
        self.jumps.splice(0..0, jumps);
    }
}

fn set_type(field: &mut Block, question: &Json) {
    let mut keys = question.as_object().into_iter().flatten();
    let kind = keys.find(|(key, _)| key.ends_with("Question"));
    let (kind, details) = kind.map_or(("", &Json::Null), |(key, it)| (key.as_str(), it));
    let number = |key: &str| details[key].as_i64().unwrap_or(0);
    match kind {
        "textQuestion" if details["paragraph"] == true => field.set("type", "long_text"),
        "textQuestion" => {}
        "scaleQuestion" => field.rate(
            number("low"),
            number("high"),
            [&details["lowLabel"], &details["highLabel"]],
        ),
        "ratingQuestion" => field.rate(
            1,
            details["ratingScaleLevel"].as_i64().unwrap_or(5),
            [&Json::Null; 2],
        ),
        "dateQuestion" => {
            let has_time = details["includeTime"] == true;
            field.set("type", if has_time { "datetime" } else { "date" });
            if details["includeYear"] != true {
                field.omit("it is asked with a year");
            }
        }
        "timeQuestion" if details["duration"] == true => {
            field.omit("this duration is asked as text")
        }
        "timeQuestion" => field.set("type", "time"),
        "fileUploadQuestion" => set_upload(field, details),
        _ => field.omit("its kind is not known, so it is asked as text"),
    }
}

fn set_upload(field: &mut Block, details: &Json) {
    field.set("type", "file");
    let endings = |name: &Json| Some(FILE_TYPES.iter().find(|(it, _)| name == it)?.1);
    let endings: Option<Vec<_>> = items(&details["types"]).iter().map(endings).collect();
    let accepted = endings.map(|it| it.concat()).filter(|it| !it.is_empty());
    field.set("accept", accepted);
    let files = details["maxFiles"].as_i64().unwrap_or(1);
    field.set("max_files", files.clamp(1, limits::FILES as i64));
    // Google writes a 64-bit number as text.
    if let Ok(size) = string(&details["maxFileSize"]).parse::<u64>() {
        let megabytes = size.min(limits::FILE_BYTES).div_ceil(1 << 20);
        field.set("max_size", format!("{megabytes} MB"));
        if size > limits::FILE_BYTES {
            field.omit(format!("a file is limited to {megabytes} MB"));
        }
    }
}
