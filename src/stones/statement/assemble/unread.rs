//! What a sentence that cannot be read may spoil: one question, the questions after it, or the
//! whole task.

use super::super::pattern::Cursor;
use super::super::reading::Doubt;
use super::Telling;

const OF_A_RULE: &str = "add|take|increase|decrease|multiply|divide|replace|raise|shift|round|\
                         repeat|skip|pass|forbidden|end|lasts|turns|rule|now|goal|\
                         misere|alarm|blot";
const OF_AN_ANSWER: &str = "answer|found|several|order|values|value|least|greatest";
const OF_A_REQUEST: &str = "find|what|howmany|who (player|can? win)";

impl Telling {
    /// Leaves the doubt with the questions that the sentence may belong to; or gives it back, if it
    /// may be a rule of the whole game.
    pub fn add_unread(&mut self, words: Cursor, doubt: Doubt) -> Result<(), Doubt> {
        if !self.draft.is_whole() {
            return Err(doubt);
        }
        let pending = self.asked.last().filter(|last| !last.has_request);
        let is_in_a_question = pending.is_some_and(|last| last.is_set_apart() || last.has_premise);
        let is_after_a_request = self.asked.last().is_some_and(|last| last.has_request);
        let is_a_claim = words.has("@|owner") && words.has("win|won|lose|strategy");
        let is_a_request = words.has(OF_A_REQUEST);
        let may_be_a_rule = if is_a_request {
            words.has("now|rule|alarm")
        } else {
            words.has(OF_A_RULE) || !is_a_claim && !words.has(OF_AN_ANSWER)
        };
        let is_a_premise = words.sees("item? known");
        if !is_a_request
            && !is_in_a_question
            && !is_a_premise
            && (may_be_a_rule || !is_after_a_request)
        {
            return Err(doubt);
        }
        let is_a_refinement = is_after_a_request
            && is_a_request
            && !is_a_claim
            && !words.has("game|task|strategy|win");
        self.is_open = pending.is_some() || is_a_refinement;
        if is_after_a_request
            && !is_a_request
            && !is_a_premise
            && let Some(last) = self.asked.last_mut()
        {
            last.doubt = Some(doubt.clone());
        }
        let asking = self.asking();
        asking.has_request |= is_a_request;
        asking.has_premise |= is_a_premise;
        asking.may_hide_a_rule |= may_be_a_rule;
        asking.doubt.get_or_insert(doubt);
        Ok(())
    }
}
