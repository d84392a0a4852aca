# How the simulated people speak. Model-written. {it} is a device with its article.
noticeable: {brightness: 10, speed: 15, temperature: 0.75}
brightness:
  less: ["too bright", "that's too bright", "ooh, that is brighter than I like", "{it} is too bright",
         "dimmer next time please", "no, darker than that", "I prefer {it} dimmer"]
  much_less: ["way too bright", "that's much too bright", "{it} is far too bright"]
  more: ["too dark", "that's too dim", "that's not bright enough", "{it} is too dim",
         "brighter next time please", "no, brighter than that", "I prefer {it} brighter"]
  much_more: ["way too dark", "that's much too dim", "{it} is far too dim"]
  exact: ["I like {it} at {level} percent", "no, set {it} to {level}%"]
speed:
  less: ["{it} is too fast", "run {it} slower next time", "I prefer {it} slower"]
  much_less: ["{it} is way too fast"]
  more: ["{it} is too slow", "run {it} faster next time", "I prefer {it} faster"]
  much_more: ["{it} is way too slow"]
  exact: ["I like {it} at {level} percent", "no, set {it} to {level}%"]
temperature:
  less: ["that's too warm", "too hot", "cooler next time", "not so warm next time", "I prefer it a bit cooler"]
  much_less: ["that's way too hot"]
  more: ["that's not warm enough", "still too cold", "warmer next time", "I prefer it a bit warmer"]
  much_more: ["that's way too cold"]
  exact: ["I like {it} at {level} degrees", "no, make it {level} degrees"]
never: ["not {it}", "I didn't want {it}", "leave {it} out of it", "I never want {it} for that",
        "don't touch {it} next time", "please leave {it} alone in future"]
always: ["you forgot {it}", "you've missed {it}", "I wanted {it} as well", "do {it} too next time",
         "I always want {it} for that", "hang on, you left out {it}"]
pick: ["no, the other lamp", "I meant {it}", "wrong lamp", "no, {it}", "use {it} instead"]
praise: ["perfect", "that's lovely", "spot on", "just how I like it"]
