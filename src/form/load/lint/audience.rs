//! Refuses what would show an answer to somebody who may not see it, or read one too early.

use crate::form::{
    Field, Form,
    expression::{Expression, Input, Placement, Template},
    logic::NoteLogic,
    mistake::Diagnostics,
};

pub fn check(form: &Form, diagnostics: &Diagnostics) {
    let refuse = |expression: &Expression, problem: Option<String>| {
        if let Some(message) = problem {
            diagnostics.error(expression.location, message);
        }
    };
    let in_part = |expression: &Expression, part, is_shown: bool| {
        let problem = too_early(form, expression, part, true)
            .or_else(|| unrevealed(form, expression, part))
            .or_else(|| shown_hidden(form, expression).filter(|_| is_shown));
        refuse(expression, problem);
    };
    for (group, logic) in form.groups.iter().zip(&form.logic.groups) {
        let of_notes = logic.notes.iter().flat_map(NoteLogic::expressions);
        (logic.conditions().chain(of_notes)).for_each(|it| in_part(it, group.step, true));
    }
    for (field, logic) in form.fields().zip(&form.logic.fields) {
        (logic.expressions()).for_each(|it| in_part(it, field.step, !field.hidden));
    }
    for (index, step) in form.steps.iter().enumerate() {
        let of_review = form
            .logic
            .review_when
            .iter()
            .filter(|_| step.is_forms_review());
        for expression in step.expressions().chain(of_review) {
            refuse(expression, too_early(form, expression, Some(index), false));
            let is_due = expression.placement == Placement::Due;
            if let Some(field) = secret(form, expression).filter(|_| is_due) {
                let why = "is private or hidden, and a step's due date is shown to everybody";
                diagnostics.lint(expression.location, format!("`{}` {why}", field.name));
            }
        }
    }
    for expression in form.logic.subject.iter().flat_map(Template::expressions) {
        let secret = secret(form, expression);
        let why = "is private or hidden, and a subject is shown to everybody";
        refuse(expression, secret.map(|it| format!("`{}` {why}", it.name)));
    }
    for expression in form.webhook.expressions().filter(|_| !form.webhook.private) {
        let secret = form.fields_read_by(expression).find(|it| it.is_private());
        let why = "is private; give the webhook `private: true` to use it there";
        refuse(expression, secret.map(|it| format!("`{}` {why}", it.name)));
    }
    for expression in form.expressions().filter(|_| form.anonymous) {
        let identifies = (expression.inputs.iter()).any(|it| matches!(it, Input::Requester(_)));
        let why = "an `anonymous` form cannot read the directory, which would say who is answering";
        refuse(expression, identifies.then(|| why.to_owned()));
    }
}

fn secret<'f>(form: &'f Form, expression: &'f Expression) -> Option<&'f Field> {
    (form.fields_read_by(expression)).find(|it| it.is_private() || it.hidden)
}

fn too_early(
    form: &Form,
    expression: &Expression,
    part: Option<usize>,
    may_read_own: bool,
) -> Option<String> {
    let lists = expression.inputs.iter().filter_map(|input| match input {
        Input::Group { index, .. } => Some((&form.groups[*index].name, form.groups[*index].step)),
        _ => None,
    });
    let fields = form
        .fields_read_by(expression)
        .map(|it| (&it.name, it.step));
    let is_early = |step| !(form.comes_before(step, part) || may_read_own && step == part);
    let (name, step) = fields.chain(lists).find(|(_, step)| is_early(*step))?;
    let step = &form.steps[step?].name;
    Some(format!(
        "`{name}` is filled in the step `{step}`, which has not finished when this is worked out"
    ))
}

fn unrevealed(form: &Form, expression: &Expression, part: Option<usize>) -> Option<String> {
    let (name, step) = (
        &form.unrevealed(expression, part)?.name,
        &form.steps[part?].name,
    );
    Some(format!(
        "`{name}` is private; add it to the `reveal` of the step `{step}` to use it here"
    ))
}

/// A hidden answer may decide what is asked, but its value must not reach the person or the model.
fn shown_hidden(form: &Form, expression: &Expression) -> Option<String> {
    let field = (form.fields_read_by(expression)).find(|it| it.hidden)?;
    let hint = match expression.placement {
        Placement::Value => "; make this field `hidden` too",
        Placement::Insertion | Placement::Default => "",
        _ => return None,
    };
    Some(format!(
        "`{}` is hidden, and this would show it to the person{hint}",
        field.name
    ))
}
