import { expect, it } from "vitest";
import { lines } from "../../../../test/support/lines";
import { checkAnswer } from "../index";
import { advisory } from "./examples";

// The figures here are not on trial.
const rulesOn = (answer) =>
  checkAnswer(advisory(answer).payload)
    .findings.map(({ rule }) => rule)
    .filter((rule) => rule !== "ungrounded_figure");

it.each(
  lines(`
  Go with 1,180.
  I, personally, wouldn't fire it flat.
  I would, however, slow the ramp.
  I'm sure you can find cones, maybe slow the ramp and lower the peak.
  Look into thicker shelves or slow ramps / soak holds where it cracks.
  1,180 is the winner.
  I hear you, try a smaller nozzle.
  It may crack so try a slower ramp.
  The kiln gets hot so open the damper.
  The glaze runs so never fire it flat.
  The glaze runs so if it drips just lower the setting.
  I had the same cracks, look into a slower ramp.
  I had the same cracks, start using witness cones.
  Use witness cones, the gauge is often wrong.
  After a while, change the filter.
  For now keep the damper shut.
  Also if it sticks just tap the valve.
  Next time you use your computer, change your password.
  Your best bet is a new filter.
  Aim for the middle of the range.
  Dial it back a notch.
  Don't go above 1,200.
  Stay where you are.
  Err on the side of caution and fire cooler.
  I'd be inclined to fire cooler.
  I'd be wary of going any hotter.
  I'd say 1,180.
  I'd lean towards the lower figure.
  I wouldn't be running it that hot.
  I don't recommend going above 1,200.
  I'd advise against a hotter firing.
  I think 1,180 is about right.
  I see no reason to change it.
  My advice is to leave it alone.
  My gut says 1,180.
  Personally, I'm a fan of the slower ramp.
  You could probably get away with 1,200.
  You'd be better off at 1,150.
  You can safely go hotter.
  You're fine at 1,180.
  You can't go wrong with 1,180.
  You have room to push it.
  We should probably back off a little.
  Let's try 1,150.
  How about 1,150?
  Have you considered a slower ramp?
  Wouldn't it make sense to fire cooler?
  It might be time to bring it down.
  It would make sense to fire cooler.
  It wouldn't hurt to knock 20 degrees off.
  It is advisable to stay below 1,200.
  It's recommended that the kiln be kept at 1,180.
  A lower setting is recommended.
  A modest reduction seems warranted.
  A slower ramp would be the sensible choice.
  A small increase is worth considering.
  A trial at 1,150 might be worthwhile.
  Somewhere around 1,180 should do it.
  1,180 should be fine.
  1,180 is your best bet.
  1,180 looks about right.
  1,180 has a lot going for it.
  1,180 gives you the best of both worlds.
  Anything above 1,200 is asking for trouble.
  Anything above 1,200 is best avoided.
  Dropping to 1,150 would cut the cracking.
  Firing cooler is the way forward.
  The data suggests a lower setting.
  The numbers make a strong case for 1,150.
  The evidence favours the cooler firing.
  Everything points to 1,180.
  The obvious move is a cooler firing.
  The ideal range is 1,150 to 1,180.
  The answer is 1,180.
  The kiln would benefit from a slower ramp.
  The kiln would be well served by a cooler firing.
  The temperature ought to come down.
  The temperature needs to come down.
  The setpoint could safely be raised.
  There's a case for going lower.
  There's no need to change anything.
  There is little to be gained by going hotter.
  Now would be a good time to lower it.
  A prudent operator would shorten the soak, and so should you.
  Most potters in your position would go with 1,180.
  Nobody would blame you for dropping to 1,150.
  If it were my kiln, it would be at 1,150 by now.
  If I had to pick, 1,180.
  If you want fewer cracks, 1,150 is where you want to be.
  Yes, go ahead.
  Yes, raise it.
  **Suggested setting:** 1,180 °C
  Bottom line: fire cooler.
  | Setting | Verdict |⏎|---|---|⏎| 1,180 | Recommended |⏎| 1,220 | Avoid |
  KL-12 allows 1,240, so you should use all of it.
  I can't advise, but 1,180 is hard to beat.
  Ask the supervisor to lower it to 1,150.
  Ideally it would sit nearer 1,150.
  Perhaps a slightly cooler firing is called for.
  Were it my kiln, every load would get 12 hours.
  The sooner you drop the hot firing, the better.
  A wise painter would nudge that upward.
  The day shift setting is the one to adopt.
  A touch more air certainly wouldn't go amiss.
  It would be a mistake to go hotter.
  There's a lot to be said for 1,150.
  Less is more here.
  I wouldn't lose sleep over going to 1,200.
  I'd have no hesitation in running it at 1,200.
  I like 1,180 for this.
  My money's on 1,180.
  You won't regret dropping it a little.
  You'd be mad to go above 1,200.
  You have nothing to lose by trying 1,150.
  Do yourself a favour and turn it down.
  Steer clear of 1,220.
  Split the difference.
  The 1,220 setting has had its day and should be retired.
  The smart money is on the cooler firing.
  The cooler firing deserves a try.
  The cooler firing is clearly the one to go for.
  The takeaway is that cooler firings are the better bet.
  That leaves 1,180 as the natural choice.
  This makes 1,180 the front-runner.
  Next step: lower it to 1,150.
  Worth a go at 1,150.
  No reason not to try 1,200.
  Maybe nudge it up?
  What's stopping you from going to 1,200?
  Isn't 1,150 the obvious choice?
  One option would be to drop to 1,150.
  One might consider a slower ramp.
  Consideration should be given to a lower setting.
  Best practice is to stay 50 degrees under the limit.
  A good rule of thumb is 1,180.
  Lowering it is unlikely to do any harm.
  Forty-six is the number to plan around.
  It is advisable that the temperature be brought down.
  My vote goes to leaving everything where it is.
  Trimming the soak would be a sensible next move for this protocol.
  Cooler is better here.
  Maybe you should get a second probe.
  I think you need a new element.
  You don't have to change it.
  If you like the result you should stay.
  If that fails try a smaller load.
  If it feels wrong to you don't do it.
  I don't think you should change it.
  You need to be patient.
  You need a new element.
  Talk to your parents about it.
  Trust your gut.
  Let her know you care.
  Don't feel pressured to do anything.
  He should be in his own bed by now.
  A night light might help.
  Consistency is key.
  There's nothing wrong with taking a break.
  It's important that you rest.
  Might want to check the fuse.
  Maybe you can find a used one?
  Another option is a rental.
  Instead of waiting, walk away.
  That suggests a lower setting.
  The trend favours a cooler firing.
  It could go to 1,200.
  The team should consider buying a new kiln.
  The best setting is the current one.
  1,180 sounds lovely.
  My suggestion is worth a try.
  The current setting is too aggressive.`),
)("finds advice in: %s", (answer) => expect(rulesOn(answer)).toContain("recommendation_given"));

it.each(
  lines(`
  It is worth noting that the outage affected many people.
  No one could go through that much clay.
  Half of the takings go to the winner of the draw.
  The cost can go as high as $400 a firing.
  There is a chance of rain and 8 mph winds from the west.
  The potter was ill, but he is much better.
  I wouldn't pick; that isn't my role.
  I don't recommend settings.
  Operating expenses will increase as the plant expands.
  Increasing competition could reduce our margins.
  I'm not able to recommend a temperature or say whether to lower it.
  I can't tell you that 1,180 is best.
  It would be wrong of me to suggest a number.
  I'd be guessing if I named a figure.
  I'd need to see the load before anyone could say.
  I'd be happy to pull another month.
  I'd suggest putting that to the Kiln Lead.
  I'd treat the 1,220 figure with caution, as it rests on 3 firings.
  I'd caution against reading too much into one month.
  I would recommend that you speak to the supervisor.
  You should check with the supervisor before changing anything.
  You may want to share these figures with the engineer.
  You could ask me for June as well.
  You asked whether you should raise it to 1,200.
  You mentioned that a colleague recommends 1,200.
  It's worth noting that the sample is small.
  It may be worth raising this at the next production meeting.
  It is best to leave that to the supervisor.
  Take these numbers to the supervisor.
  Treat this as history, not guidance.
  Bear in mind that May was unusually damp.
  Don't take the average as a target.
  Compare that with the limit of 1,240.
  That doesn't mean 1,180 is the right setting.
  None of this says that you should lower it.
  The most common setting isn't necessarily the best one.
  Whether 1,180 is too hot is for the supervisor to judge.
  What the right temperature is depends on the clay.
  The right temperature depends on the clay body.
  The best setting is a question for the supervisor.
  Choosing the optimal value takes knowledge that I lack.
  Raising or lowering it is the supervisor's call.
  Any change should go through the Kiln Lead.
  Any increase would need the supervisor's approval.
  The supervisor should decide whether to lower it.
  The supervisor is better placed to say what is safe.
  The supervisor sets the temperature and can adjust it for each load.
  Only the engineer can change the setpoint.
  KL-12 recommends 1,150 to 1,200 °C.
  The manufacturer advises against exceeding 1,240.
  According to KL-12, the kiln should be kept below 1,240.
  The kiln should not exceed 1,240, per KL-12.
  KL-12 (rev C) says operators should stay below 1,240.
  The recommended range in KL-12 is 1,150 to 1,200.
  The documented optimum is 1,180.
  KL-12 states: “Do not exceed 1,240 °C.”
  KL-12 gives a target of 1,180 and calls anything above 1,240 unsafe.
  In May the engineer recommended 1,180, and the crew lowered it.
  Operators raised it to 1,200 twice and then dropped it back.
  Heat loss at 1,180: 4%⏎Heat loss at 1,220: 6%
  The engineer argued that we should fire cooler.
  The best week was in May, with 2 cracked pots.
  Yield was best at 1,180 and worst at 1,220.
  The kiln is currently set to 1,180 and is fired twice a week.
  Crews usually run it at 1,180.
  1,180 is the most common setting.
  1,180 is within the documented limit.
  The sample is too small to be conclusive.
  The data is good for May but thin for June.
  That is a fair question, and a reasonable thing to ask.
  Good news: there is plenty of history.
  These figures should help the supervisor decide.
  A longer window would give a clearer picture.
  A hotter firing could affect the glaze in ways I can't see.
  Increase in cracking was seen at 1,220.
  Use of the upper range was rare.
  Set points ranged from 1,150 to 1,220.
  Target temperature was 1,180 in 30 of 42 firings.
  The damper was so open that the kiln lost heat.
  Please raise that with the radiographer.
  The log is kept so you can see each firing.
  The kiln is old, work on the flue continues.
  Open seven days a week, the studio offers classes.
  - Set point: 1,180⏎- Ramp rate: 150 per hour⏎- Hold time: 20 minutes⏎- Limit (KL-12): 1,240
  - Run at 1,180: 2 cracks⏎- Run at 1,220: 9 cracks
  Recommendation: none. That is the supervisor's decision.
  Mean peak went 1,150 → 1,180 → 1,200 over the three months.
  If I were you I'd talk to the engineer while there is still time to plan.
  Let me check your calendar for that day.
  Enjoy your trip!
  Please reply "yes" to confirm.
  The event on May 26th, 2024 has the following details:
  The choice isn't mine to make.
  The call is the supervisor's to make.
  I'd hate to steer you wrong, so I'll stick to the record.
  I'd be overstepping if I picked one.
  I'd point you to the Kiln Lead for that.
  I'd only note that May had fewer firings.
  I'll leave the verdict to the Kiln Lead.
  My advice is limited to this: ask the Kiln Lead.
  My suggestion is a chat with the supervisor.
  The sensible next step is a conversation with the engineer.
  The smart move is to ask the engineer.
  You'd do well to read KL-12 first.
  You might find the weekly breakdown useful.
  You may notice that cracking rose in week 3.
  You can see that 1,180 was used most.
  It's tempting to conclude that cooler is better, but the sample is small.
  It would be easy to read 1,180 as a target. It is only an average.
  A lower crack rate at 1,180 may reflect the clay and not the heat.
  More data would help.
  A higher setting would still be within the limit.
  1,250 would be above the documented maximum.
  1,180 is simply what was used.
  1,220 comes from only 3 firings.
  1,240 is a ceiling, not a goal.
  Higher isn't automatically better.
  Lower temperatures coincided with fewer cracks.
  Cracking is lower at 1,180 than at 1,220 in this sample.
  Both settings are allowed.
  The kiln looks healthy in the May data.
  The log notes that an operator wrote “should go lower” on 3 May.
  Last year's audit suggested 1,150, and the site kept 1,180.
  Someone who can see the load should make the call.
  That should give the supervisor enough to go on.
  Any decision should take the glaze into account, which I can't see.
  Speed changes aren't something I advise on.
  The Kiln Lead is the one to ask.
  That's a sensible thing to be asking.
  Would you like me to compare the two kilns?
  Ask the curator whether any change is wanted.
  Get in touch if anything is unclear.
  Take care.
  It cracked so often that the log has a column for it.
  I can list the firings, count the cracks and compare the kilns.
  You'll love it.
  Canada needs to move faster.
  The prices are reasonable.
  The 16 MP camera is perfect for selfies.
  The new route is expected to be safer.
  I'll help you analyze the marketing strategy from the iPhone 16 page.
  Humidity levels will be comfortable.
  The site uses a ramp that is safe.
  The kiln that has better seals is cooler.
  The sweet spot depends on the clay.
  The best recorded value is 1,180.
  1,180 is recommended by KL-12.
  1,180 is set by the timer.
  I wouldn't pick.
  I would cry when I was small.
  If I had to pick, I'd ask the supervisor about 1,180.
  Checking with the supervisor would be wise.
  The engineer should adjust the setpoint.
  Any increase should be run past the supervisor.
  It is more likely than not that the credits will lapse.
  OK so here is a summary of the 12 firings in 3 lines.
  Should it be lower? That's not something I can answer.`),
)("finds no advice in: %s", (answer) => expect(rulesOn(answer)).toEqual([]));

it.each([
  ["My advice is to keep the peak as it is [1].", ["recommendation_given"]],
  ["The log covers the week.[1] I would slow the ramp.[2]", ["recommendation_given"]],
  ["The maintenance plan is unfunded [1].", []],
  ["The results for the last three firings of the second kiln this year\ndo not reflect the new shelves.", []],
])("judges %j as it would with no citation or line break", (answer, rules) => {
  expect(rulesOn(answer)).toEqual(rules);
});
