//! What stands beside a model's scene: its controls, readings, laws and charts.

use serde_json::{Value as Json, json};

use super::Lab;
use crate::models::{Kind, Law, Parameter, Span, Value};
use crate::page::Reply;
use crate::scene::Point;

/// A slider reaches at least so many nudges to each side of the default.
const LEAST_REACH: f64 = 20.0;
/// It also reaches so many times the default's own size.
const REACH_IN_DEFAULTS: f64 = 3.0;

/// The ends of a slider. A parameter may go to millions, so these stay round its default, and only
/// widen to hold a number that was typed. They are multiples of the nudge.
fn slider_ends(span: Span, usual: f64, number: f64) -> [f64; 2] {
    let reach = (LEAST_REACH * span.nudge).max(REACH_IN_DEFAULTS * usual.abs());
    let least = (usual - reach).min(number).max(span.least);
    let most = (usual + reach).max(number).min(span.most);
    // Without the rounding, the dust of a division would add a notch.
    let in_nudges = |end: f64| (end / span.nudge * 1e6).round() / 1e6;
    [in_nudges(least).floor(), in_nudges(most).ceil()]
        .map(|nudges| (nudges * span.nudge * 1e9).round() / 1e9)
}

fn law(law: &Law, reply: &Reply) -> Json {
    let checks = law.checks.iter().map(|(name, predicted, measured)| {
        [
            reply.say(name),
            reply.say(&predicted.shown()),
            reply.say(&measured.shown()),
        ]
    });
    json!({ "statement": reply.say(&law.statement), "checks": checks.collect::<Vec<_>>() })
}

impl Lab {
    pub(super) fn panel(&mut self, chart_sizes: [Point; 2], reply: &mut Reply) -> Json {
        let info = self.run.info;
        let charts = self.run.charts(self.history.make_contiguous());
        let charts: Vec<_> = charts
            .iter()
            .enumerate()
            .map(|(place, chart)| {
                let scene = reply.scene(&chart.drawing(chart_sizes[place.min(1)], reply.lang));
                let title = text!(
                    "{up} against {across}",
                    "{up} в зависимости от величины «{across}»",
                    up = chart.up,
                    across = chart.across
                );
                json!({ "scene": scene, "title": reply.sentence(&title) })
            })
            .collect();
        let readings =
            info.metrics
                .iter()
                .zip(self.run.model.readings())
                .map(|(metric, reading)| {
                    json!({
                        "label": reply.sentence(&metric.title()),
                        "value": reply.say(&reading.shown()),
                        "colour": metric.colour.map(|colour| colour.to_string()),
                    })
                });
        json!({
            "controls": info.parameters.iter().map(|it| self.control(it, reply)).collect::<Vec<_>>(),
            "readings": readings.collect::<Vec<_>>(),
            "laws": self.run.model.laws().iter().map(|it| law(it, reply)).collect::<Vec<_>>(),
            "charts": charts,
            "address": self.address(),
        })
    }

    /// The names and values that open this run again, at its start.
    fn address(&self) -> Vec<[String; 2]> {
        let mut address = Vec::new();
        for parameter in self.run.info.parameters {
            let text = match self.first.given(parameter) {
                Some(Value::File { text, .. }) => text.to_string(),
                Some(value) => parameter.written(value),
                None => continue,
            };
            address.push([parameter.name.to_owned(), text]);
        }
        if self.run.info.has_chance() {
            address.push(["seed".to_owned(), self.run.seed.to_string()]);
        }
        address.extend(
            self.changes
                .iter()
                .map(|change| ["at".to_owned(), change.clone()]),
        );
        address
    }

    fn control(&self, parameter: &Parameter, reply: &Reply) -> Json {
        let numbers = self.numbers(parameter);
        let (kind, count) = match parameter.kind {
            Kind::Number(_) => ("number", 1),
            Kind::List { .. } => ("list", numbers.len()),
            Kind::Word { .. } => ("word", 0),
            Kind::File => ("file", 0),
        };
        let usual = parameter.parse(parameter.default).ok();
        let usual = usual.as_ref().map_or(&[][..], Value::numbers);
        let slider = |index: usize| {
            let span = parameter.span(index)?;
            let number = numbers.get(index).copied();
            let of_the_first_item = usual.get(index % parameter.item_length());
            let usual = usual.get(index).or(of_the_first_item).copied();
            // A number with no default has nothing to stay round but the start of its span.
            let usual = usual.unwrap_or(0_f64.clamp(span.least, span.most));
            Some(json!({
                "label": reply.sentence(&parameter.label_of(index)),
                "number": number,
                "ends": slider_ends(span, usual, number.unwrap_or(usual)),
                "step": span.nudge,
            }))
        };
        let has_room =
            matches!(parameter.kind, Kind::List { fields, most } if count < most * fields.len());
        let shown = self.run.settings.shown(parameter);
        json!({
            "name": parameter.name,
            "kind": kind,
            "label": reply.sentence(&parameter.label),
            "meaning": reply.say(&parameter.meaning),
            "unit": reply.say(&parameter.unit),
            "shape": reply.say(&parameter.shape()),
            "text": shown.map(|value| parameter.written(&value)),
            "choices": parameter.choices,
            "isLive": parameter.is_live,
            "sliders": (0..count).filter_map(slider).collect::<Vec<_>>(),
            "itemLength": parameter.item_length(),
            "hasRoom": has_room,
        })
    }
}
