//! `/form export`, `/form audit` and `/form stats`.

use super::work::{Answer, Caller, Work};

impl Work<'_> {
    pub(super) async fn export(
        &mut self,
        _: &Caller,
        _form: &str,
        _format: Option<&str>,
    ) -> Answer {
        todo!()
    }

    pub(super) async fn audit(&mut self, _: &Caller, _reference: &str) -> Answer {
        todo!()
    }

    pub(super) async fn stats(&mut self, _form: &str) -> Answer {
        todo!()
    }
}
